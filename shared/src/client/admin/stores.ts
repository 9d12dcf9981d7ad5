import type { StoreHint } from '../../domain/hint.ts';
import type { TableClient } from '../tables.ts';
import { callAdmin, searchOf, seenOf, type Page, type Search, type Seen } from './call.ts';

export const MAX_STORE_DOMAINS = 50;

export interface StoreDraft {
  name: string;
  domains: string[];
  hint: StoreHint | null;
  logoPath: string | null;
}

export interface Store extends StoreDraft, Seen {
  codes: number;
  failing: number;
  deals: number;
}

/** `empty`: with no valid code. */
export type StoreFilter = 'all' | 'empty' | 'hinted';

export function fetchStores(client: TableClient, search: Search & { filter: StoreFilter }): Promise<Page<Store>> {
  return callAdmin(client, 'admin_stores', { ...searchOf(search), _filter: search.filter });
}

export function saveStore(client: TableClient, draft: StoreDraft, seen?: Seen): Promise<void> {
  return callAdmin(client, 'admin_save_store', {
    _store: { ...draft, hint: { ...draft.hint } },
    ...(seen && seenOf(seen)),
  });
}

export function deleteStore(client: TableClient, seen: Seen): Promise<void> {
  return callAdmin(client, 'admin_delete_store', seenOf(seen));
}
