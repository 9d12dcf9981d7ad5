import { comparePrices } from '@sparven/shared/client/comparison';
import type { TableClient } from '@sparven/shared/client/tables';
import { addToWishlist, removeFromWishlist } from '@sparven/shared/client/wishlist';
import { confirmAndQueue } from '../account/confirm.ts';
import { showUnseenChanges } from '../account/price-alert.ts';
import { signIn, signOut } from '../account/session.ts';
import { updateEntry } from '../account/state.ts';
import { syncAccount, withAccountLock } from '../account/sync.ts';
import { asShopper, refreshWatchlist } from '../account/watchlist.ts';
import type { Handlers } from '../messages/bus.ts';
import type { AccountReply } from '../messages/protocol.ts';
import { fromOwnPage } from './callers.ts';
import { refreshAllTabs } from './refresh.ts';

/** The plan decides which codes the tabs have. */
export async function syncAccountAndTabs(): Promise<true> {
  if ((await syncAccount()).codesChanged) void refreshAllTabs();
  return true;
}

function changeWatchlist(change: (client: TableClient) => Promise<unknown>): Promise<AccountReply<void>> {
  return withAccountLock(() => asShopper((client) => change(client).then(() => refreshWatchlist(client))));
}

export const accountHandlers: Handlers = {
  'sign-in': fromOwnPage(async ({ email, password }) => {
    const outcome = await withAccountLock(() => signIn(email, password));
    if (outcome === 'signed-in') await syncAccountAndTabs();
    return outcome;
  }),

  'sign-out': fromOwnPage(async () => {
    await withAccountLock(signOut);
    return syncAccountAndTabs();
  }),

  'sync-account': fromOwnPage(syncAccountAndTabs),

  'confirm-saving': fromOwnPage(async ({ savingId }) => {
    await confirmAndQueue(savingId, 'shopper');
    return true as const;
  }),

  'watch-product': fromOwnPage(({ url, product }) => changeWatchlist((client) => addToWishlist(client, url, product))),

  'unwatch-product': fromOwnPage(({ id }) => changeWatchlist((client) => removeFromWishlist(client, id))),

  'compare-prices': fromOwnPage(({ gtin }) => asShopper((client) => comparePrices(client, gtin))),

  'price-changes-seen': fromOwnPage(async () => {
    await updateEntry('watchlist', (list) => list && { ...list, unseen: [] });
    await showUnseenChanges();
  }),
};
