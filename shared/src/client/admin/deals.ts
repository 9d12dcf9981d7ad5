import type { Tables } from '../database.types.ts';
import type { TableClient } from '../tables.ts';
import { callAdmin, searchOf, seenOf, type Page, type Search, type Seen } from './call.ts';

export type DealDraft = Omit<Tables<'deals'>, 'id' | 'created_at'>;
export type ManagedDeal = DealDraft & Seen & { store_name: string; logo_path: string | null; is_expired: boolean };

/** Expired deals too, after the others. */
export function fetchAllDeals(client: TableClient, search: Search): Promise<Page<ManagedDeal>> {
  return callAdmin(client, 'admin_deals', searchOf(search));
}

export function saveDeal(client: TableClient, draft: DealDraft, seen?: Seen): Promise<void> {
  return callAdmin(client, 'admin_save_deal', { _deal: draft, ...(seen && seenOf(seen)) });
}

export function deleteDeal(client: TableClient, seen: Seen): Promise<void> {
  return callAdmin(client, 'admin_delete_deal', seenOf(seen));
}
