import type { Counts, StoreCounts } from '../../domain/analytics.ts';
import type { TableClient } from '../tables.ts';
import type { CallFunction } from '../user-functions.ts';
import { callAdmin } from './call.ts';

export interface Analytics {
  totals: Counts;
  /** Every day of the period, the oldest first. */
  days: (Counts & { date: string })[];
  /** The ten with the highest success rate. A deleted store has no name. */
  stores: (StoreCounts & { name: string | null })[];
}

export function fetchAnalytics(client: TableClient, days: number): Promise<Analytics> {
  return callAdmin(client, 'admin_analytics', { _days: days });
}

export function fetchStoreAnalytics(client: TableClient, days: number): Promise<StoreCounts[]> {
  return callAdmin(client, 'admin_store_analytics', { _days: days });
}

/** The work of the function aggregate-daily. Returns how many days it summed. */
export async function aggregateOpenDays(client: TableClient): Promise<number> {
  const days: string[] = await callAdmin(client, 'admin_days_to_aggregate');
  for (const day of days) await callAdmin(client, 'admin_aggregate_day', { _day: day });
  return days.length;
}

export async function requestAggregation(callFunction: CallFunction): Promise<void> {
  await callFunction('aggregate-daily');
}
