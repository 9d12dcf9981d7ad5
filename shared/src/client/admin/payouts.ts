import type { Transfer } from '../../domain/payouts-csv.ts';
import type { CreditStatus } from '../earnings.ts';
import type { TableClient } from '../tables.ts';
import { callAdmin, rangeOf, searchOf, type Page, type Range, type Search } from './call.ts';

/** Reasons to look twice. docs/savings.md says what sets each off. */
export type FraudSign =
  | 'newShopper'
  | 'busyShopper'
  | 'repeatShopper'
  | 'largeSaving'
  | 'failingCode'
  | 'burst'
  | 'sharedAccount'
  | 'changedAccount'
  | 'rejectedBefore'
  | 'suspended';

export interface CreditForReview {
  id: number;
  submitter: string | null;
  code: string;
  store: string;
  day: string;
  sharePercent: number;
  amountOre: number;
  /** Null once the credit is decided. */
  savingOre: number | null;
  signs: FraudSign[];
  /** Another admin must decide it. */
  isOwn: boolean;
}

export interface Payout extends Transfer {
  /** Null when the account is deleted. */
  submitter: string | null;
  createdAt: string;
  paidAt: string | null;
  signs: FraudSign[];
}

export type PayoutSummary = Record<'pendingOre' | 'payableOre' | 'unpaidOre' | 'paidOre' | 'minimumOre', number>;

export function fetchPayoutSummary(client: TableClient): Promise<PayoutSummary> {
  return callAdmin(client, 'admin_payout_summary');
}

export function fetchCredits(
  client: TableClient,
  search: Search & { status: CreditStatus },
): Promise<Page<CreditForReview>> {
  return callAdmin(client, 'admin_credits', { ...searchOf(search), _status: search.status });
}

/** Returns how many were decided: fewer than asked if another admin came first. */
export function reviewCredits(client: TableClient, ids: number[], verdict: 'approve' | 'reject'): Promise<number> {
  return callAdmin(client, 'admin_review_credits', { _ids: ids, _approve: verdict === 'approve' });
}

export function createPayouts(client: TableClient): Promise<number> {
  return callAdmin(client, 'admin_create_payouts');
}

export function fetchPayouts(client: TableClient, range: Range & { paid: boolean }): Promise<Page<Payout>> {
  return callAdmin(client, 'admin_payouts', { ...rangeOf(range), _paid: range.paid });
}

export function exportUnpaidPayouts(client: TableClient): Promise<Payout[]> {
  return callAdmin(client, 'admin_export_payouts');
}

/** Returns how many were still unpaid, and so were changed. */
export function settlePayouts(client: TableClient, ids: number[], outcome: 'pay' | 'cancel'): Promise<number> {
  return callAdmin(client, 'admin_settle_payouts', { _ids: ids, _paid: outcome === 'pay' });
}
