import { useSession } from './backend.ts';

/** For pages behind the sign-in, where it is empty only in the moment of signing out. */
export function useUserId(): string {
  return useSession(({ session }) => session?.user.id ?? '');
}
