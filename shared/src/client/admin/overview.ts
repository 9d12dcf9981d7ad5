import type { ShopDiagnosis } from '../shop-reports.ts';
import type { TableClient } from '../tables.ts';
import { callAdmin, rangeOf, type Page, type Range } from './call.ts';

/** Only codes that are valid now are counted. */
export interface Overview {
  stores: number;
  storesWithCodes: number;
  codes: number;
  addedThisWeek: number;
  expiringThisWeek: number;
  newestCodeAt: string | null;
  /** Worked in the last seven days, worked before that, never seen to work, and flagged. */
  freshness: Record<'recent' | 'earlier' | 'unproven' | 'failing', number>;
  pending: number;
  reportedShops: number;
  /** Scheduled jobs that failed, or with no error are long overdue. */
  troubledJobs: { name: string; error: string | null }[];
}

export interface FailingStore {
  id: number;
  name: string;
  domain: string | null;
  failing: number;
  total: number;
  /** The ten worst. */
  codes: { id: number; code: string; streak: number; workedAt: string | null }[];
}

export interface ReportedShop {
  /** Of the latest report. */
  id: number;
  site: string;
  count: number;
  storeDomain: string | null;
  latest: {
    id: number;
    version: string;
    browser: string;
    diagnosis: Partial<ShopDiagnosis> | null;
    note: string | null;
    day: string;
  }[];
}

export function fetchOverview(client: TableClient): Promise<Overview> {
  return callAdmin(client, 'admin_overview');
}

export function fetchFailingStores(client: TableClient, range: Range): Promise<Page<FailingStore>> {
  return callAdmin(client, 'admin_failing_stores', rangeOf(range));
}

export function settleCode(client: TableClient, id: number, verdict: 'keep' | 'remove'): Promise<void> {
  return callAdmin(client, 'admin_settle_code', { _id: id, _keep: verdict === 'keep' });
}

export function fetchReportedShops(client: TableClient, range: Range): Promise<Page<ReportedShop>> {
  return callAdmin(client, 'admin_shop_reports', rangeOf(range));
}

export function resolveReports(client: TableClient, { site, id }: Pick<ReportedShop, 'site' | 'id'>): Promise<void> {
  return callAdmin(client, 'admin_resolve_reports', { _site: site, _latest_id: id });
}
