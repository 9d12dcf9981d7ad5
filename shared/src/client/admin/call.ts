import type { Database } from '../database.types.ts';
import type { TableClient } from '../tables.ts';

type Functions = Database['public']['Functions'];
type AdminFunction = Extract<keyof Functions, `admin_${string}`>;

export interface Page<Row> {
  /** Matches on all pages together. */
  total: number;
  rows: Row[];
}

export interface Range {
  offset: number;
  /** The server gives at most 100. */
  limit: number;
}

export interface Search extends Range {
  query: string;
}

/** What an admin saw of a row. The server refuses a change to a row that is no longer the same. */
export interface Seen {
  id: number;
  version: string;
}

export const rangeOf = ({ offset, limit }: Range): { _offset: number; _limit: number } => ({
  _offset: offset,
  _limit: limit,
});

export const searchOf = (search: Search): ReturnType<typeof rangeOf> & { _query: string } => ({
  _query: search.query,
  ...rangeOf(search),
});

export const seenOf = (seen: Seen): { _id: number; _version: string } => ({ _id: seen.id, _version: seen.version });

/** The admin functions answer with JSON that they build themselves, so the caller names its type. */
export async function callAdmin<Reply, Name extends AdminFunction>(
  client: TableClient,
  name: Name,
  parameters?: Functions[Name]['Args'],
): Promise<Reply> {
  const { data } = await client.rpc(name, parameters).throwOnError();
  return data as Reply;
}
