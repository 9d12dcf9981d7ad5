// Firefox has switches of its own for what an extension sends. Other browsers leave the asking to Sparven.
import { browser } from 'wxt/browser';
import { DATA_CATEGORIES, type Purpose } from './data-categories.ts';

interface DataPermissions {
  request(wanted: { data_collection: readonly string[] }): Promise<boolean>;
  getAll(): Promise<{ data_collection?: string[] }>;
}

const firefox = (): DataPermissions | null =>
  import.meta.env.FIREFOX ? (browser.permissions as unknown as DataPermissions) : null;

/** Call it first in a click's handler: Firefox asks only during the click. */
export async function askToSend(purpose: Purpose): Promise<boolean> {
  return (
    firefox()
      ?.request({ data_collection: DATA_CATEGORIES[purpose] })
      .catch(() => false) ?? true
  );
}

export async function maySend(purpose: Purpose): Promise<boolean> {
  const granted = (await firefox()?.getAll())?.data_collection;
  return !granted || DATA_CATEGORIES[purpose].every((category) => granted.includes(category));
}
