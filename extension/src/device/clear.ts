import { browser } from 'wxt/browser';
import { exclusively } from './lock.ts';

/** Everything about the shopper. The catalogue, which is public and lives in IndexedDB, stays. */
export function clearLocalData(): Promise<void> {
  return exclusively(() => browser.storage.local.clear());
}
