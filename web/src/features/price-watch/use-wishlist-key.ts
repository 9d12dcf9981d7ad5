import { useQueryClient } from '@tanstack/react-query';
import { useUserId } from '../../lib/use-user-id.ts';

/** Everything that is computed from the wishlist is kept under this key, and reloads together. */
export function useWishlistKey(): { key: string[]; reload: () => Promise<void> } {
  const queries = useQueryClient();
  const key = ['wishlist', useUserId()];
  return { key, reload: () => queries.invalidateQueries({ queryKey: key }) };
}
