import type { TableClient } from './tables.ts';

export type MeasuredFigures = {
  stores: number;
  /** Accounts with a confirmed address. */
  users: number;
  /** Codes that are valid now. */
  codes: number;
  /** Over the valid codes that state a percentage, or null when there are none. */
  percentOff: { average: number; min: number; max: number } | null;
};

export async function fetchFigures(client: TableClient): Promise<MeasuredFigures> {
  const { data } = await client.rpc('get_figures').throwOnError();
  return data as MeasuredFigures;
}
