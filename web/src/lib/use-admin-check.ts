import { hasRole } from '@sparven/shared/client/roles';
import { useQuery } from '@tanstack/react-query';
import { tables, useSession } from './backend.ts';

export type AdminCheck = 'checking' | 'admin' | 'notAdmin' | 'failed';

/** Decides only what is shown. The server checks the role again on every call. */
export function useAdminCheck(): AdminCheck {
  const userId = useSession(({ session }) => session?.user.id);
  const { data, isError, isFetching } = useQuery({
    queryKey: ['is-admin', userId],
    enabled: userId !== undefined,
    async queryFn() {
      try {
        return userId !== undefined && (await hasRole(tables, userId, 'admin'));
      } catch (error) {
        console.error('The admin check failed:', error);
        throw error;
      }
    },
  });

  if (userId === undefined) return 'notAdmin';
  // An answer outlasts a failed refetch, so that a dropped connection does not throw an admin out of a form.
  if (data !== undefined) return data ? 'admin' : 'notAdmin';
  return isError && !isFetching ? 'failed' : 'checking';
}
