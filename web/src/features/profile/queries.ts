import type { User } from '@sparven/shared/client/auth';
import { loadOwnProfile, updateProfile, type Profile, type ProfileChanges } from '@sparven/shared/client/profiles';
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { tables } from '../../lib/backend.ts';

export function useProfile(user: User): UseQueryResult<Profile | null> {
  // Savings arrive from the extension while the page is closed or in the background.
  return useQuery({ queryKey: ['profile', user.id], queryFn: () => loadOwnProfile(tables, user), staleTime: 0 });
}

/** Saves, and then refreshes all that is loaded about the user: the name and the theme show in several places. */
export function useSaveProfile(userId: string): (changes: ProfileChanges) => Promise<void> {
  const queries = useQueryClient();
  return async (changes) => {
    queries.setQueryData(['profile', userId], await updateProfile(tables, userId, changes));
    void queries.invalidateQueries({ predicate: ({ queryKey }) => queryKey.includes(userId) });
  };
}
