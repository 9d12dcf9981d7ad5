import type { Money } from '../domain/money.ts';
import type { Tables } from './database.types.ts';
import type { TableClient } from './tables.ts';

export type Level = Tables<'level_rewards'>;

export interface SavingsHistory {
  /** Days with savings in kronor, the oldest first. */
  days: { day: string; ore: number }[];
  /** A total for each other currency. */
  others: Money[];
}

export interface MonthOfSavings {
  /** YYYY-MM. */
  month: string;
  purchases: number;
  ore: number;
  averageOre: number;
  largestOre: number;
}

export async function fetchLevels(client: TableClient): Promise<Level[]> {
  const { data } = await client.from('level_rewards').select().order('level').throwOnError();
  return data;
}

export async function fetchSavingsHistory(client: TableClient): Promise<SavingsHistory> {
  const { data } = await client.rpc('savings_history').throwOnError();
  return data as unknown as SavingsHistory;
}

/** The last twelve months, the newest first. The server refuses the basic plan. */
export async function fetchSavingsByMonth(client: TableClient): Promise<MonthOfSavings[]> {
  const { data } = await client.rpc('savings_by_month').throwOnError();
  return data as unknown as MonthOfSavings[];
}
