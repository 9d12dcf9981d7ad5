export { API_URL, PUBLISHABLE_KEY, SITE_URL } from './addresses.ts';
export { catalogStatus, findStore, searchStores, type CatalogStatus } from './lookup.ts';
export { keepCatalogFresh } from './schedule.ts';
export type { SyncFailure } from './sync-error.ts';
export { syncCatalog, type SyncResult } from './sync.ts';
