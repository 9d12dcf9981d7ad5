import type { ListChanges } from '../../domain/code-list/changes.ts';
import type { SavedStore } from '../../domain/code-list/list.ts';
import type { TableClient } from '../tables.ts';
import { callAdmin } from './call.ts';

export interface ListScope {
  query: string;
  /** With the codes from imports and feeds. */
  allSources: boolean;
}

export interface CodeList {
  total: number;
  version: string;
  /** Null when there are too many codes to edit as one text. */
  stores: SavedStore[] | null;
}

export function fetchCodeList(client: TableClient, { query, allSources }: ListScope): Promise<CodeList> {
  return callAdmin(client, 'admin_code_list', { _query: query, _all_sources: allSources });
}

/** All or nothing. Refused as `changed` if the list is no longer at `version`. */
export function saveCodeList(
  client: TableClient,
  { query, allSources, version }: ListScope & { version: string },
  { added, changed, removed }: ListChanges,
): Promise<void> {
  return callAdmin(client, 'admin_save_code_list', {
    _query: query,
    _all_sources: allSources,
    _version: version,
    _written: [...added, ...changed.map(({ before, ...line }) => line)],
    _removed: removed.map(({ id }) => id),
  });
}
