import { expect, type BrowserContext } from '@playwright/test';
import { backgroundWorker } from './extension.ts';

export interface SavedCatalog {
  state?: { stores: number; codes: number; syncedAt?: number; error?: string };
  /** The codes of each domain. */
  codes: Record<string, string[]>;
}

/** Runs in the background worker. */
async function readSavedCatalog(): Promise<SavedCatalog> {
  const result = <T>(request: IDBRequest<T>): Promise<T> =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  // Opening a database that is not there would create it, empty.
  if (!(await indexedDB.databases()).some(({ name }) => name === 'catalog')) return { codes: {} };
  const database = await result(indexedDB.open('catalog'));
  const transaction = database.transaction(['state', 'stores']);
  const [state] = await result(transaction.objectStore('state').getAll());
  const stores: { domains: string[]; codes: { code: string }[] }[] = await result(
    transaction.objectStore('stores').getAll(),
  );
  database.close();
  const entries = stores.flatMap(({ domains, codes }) =>
    domains.map((domain) => [domain, codes.map(({ code }) => code)]),
  );
  return { state, codes: Object.fromEntries(entries) };
}

/** What the extension has in IndexedDB. */
export async function savedCatalog(context: BrowserContext): Promise<SavedCatalog> {
  return (await backgroundWorker(context)).evaluate(readSavedCatalog);
}

export async function untilCatalogSynced(context: BrowserContext): Promise<void> {
  await expect.poll(async () => (await savedCatalog(context)).state?.syncedAt, { timeout: 30_000 }).toBeDefined();
}
