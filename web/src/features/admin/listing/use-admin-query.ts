import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useSession } from '../../../lib/backend.ts';

/** Always asked afresh, since other admins work at the same time, and dropped at sign-out. */
export function useAdminQuery<Data>(
  key: readonly unknown[],
  queryFn: () => Promise<Data>,
  pollMs?: (data: Data) => number | false,
): UseQueryResult<Data> {
  const userId = useSession(({ session }) => session?.user.id);
  return useQuery({
    queryKey: ['admin', userId, ...key],
    queryFn,
    staleTime: 0,
    gcTime: 0,
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (state.data !== undefined && pollMs?.(state.data)) || false,
  });
}
