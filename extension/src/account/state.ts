// What the device holds of an account. It is in IndexedDB because content scripts can read `storage.local`.
import type { WishlistItem } from '@sparven/shared/client/wishlist';
import type { PlanId } from '@sparven/shared/domain/plans';
import { openDB, type IDBPDatabase } from 'idb';

export interface Account {
  userId: string;
  email: string;
  /** As the server last said. */
  plan: PlanId;
  /** The server no longer accepts the session. Savings wait for the next sign-in. */
  isExpired: boolean;
}

export interface Watchlist {
  items: WishlistItem[];
  /** When this device last fetched each item's page, whatever came of it. */
  triedAt: Record<string, number>;
  /** Items whose price has changed since the shopper last looked. */
  unseen: string[];
}

export const EMPTY_WATCHLIST: Watchlist = { items: [], triedAt: {}, unseen: [] };

interface Entries {
  account: Account;
  watchlist: Watchlist;
  /** auth-js's own text, with the tokens. */
  session: string;
}

const STORE = 'entries';

async function inDatabase<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await openDB('account', 1, { upgrade: (created) => created.createObjectStore(STORE) });
  return work(database).finally(() => database.close());
}

export function readEntry<Name extends keyof Entries>(name: Name): Promise<Entries[Name] | undefined> {
  return inDatabase((database) => database.get(STORE, name));
}

/** `change` returns undefined to delete the entry. */
export function updateEntry<Name extends keyof Entries>(
  name: Name,
  change: (current: Entries[Name] | undefined) => Entries[Name] | undefined,
): Promise<void> {
  return inDatabase(async (database) => {
    const { store, done } = database.transaction(STORE, 'readwrite');
    const changed = change(await store.get(name));
    await Promise.all([changed === undefined ? store.delete(name) : store.put(changed, name), done]);
  });
}

export function clearEntries(): Promise<void> {
  return inDatabase((database) => database.clear(STORE));
}
