import type { Tables } from '../database.types.ts';
import type { TableClient } from '../tables.ts';
import { callAdmin, searchOf, seenOf, type Page, type Search, type Seen } from './call.ts';

export type PartnerDraft = Omit<Tables<'partners'>, 'id' | 'created_at'>;
export type ManagedPartner = PartnerDraft & Seen & { store_name: string | null };

export function fetchAllPartners(client: TableClient, search: Search): Promise<Page<ManagedPartner>> {
  return callAdmin(client, 'admin_partners', searchOf(search));
}

export function savePartner(client: TableClient, draft: PartnerDraft, seen?: Seen): Promise<void> {
  return callAdmin(client, 'admin_save_partner', { _partner: draft, ...(seen && seenOf(seen)) });
}

export function deletePartner(client: TableClient, seen: Seen): Promise<void> {
  return callAdmin(client, 'admin_delete_partner', seenOf(seen));
}
