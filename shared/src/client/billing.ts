// The signed-in user's side of billing. Amounts are in minor units.
import type { PaidPlanId } from '../domain/plans.ts';
import type { TableClient } from './tables.ts';
import type { CallFunction } from './user-functions.ts';

export interface RefundOffer {
  kind: 'withdrawal' | 'guarantee';
  openUntil: string;
  /** False when the days that were used are taken off. */
  isFull: boolean;
  amount: number;
  currency: string;
}

export interface Receipt {
  kind: 'payment' | RefundOffer['kind'];
  reference: string;
  amount: number;
  currency: string;
  at: string;
  isPending: boolean;
}

export interface Billing {
  plan: PaidPlanId | null;
  /** Stripe's word, or null before the first subscription. */
  status: string | null;
  periodEndsAt: string | null;
  cancelsAt: string | null;
  refund: RefundOffer | null;
  /** The newest first. */
  receipts: Receipt[];
}

/** The payment page, or for a subscriber the page that confirms a change of plan. */
export const createCheckout = (call: CallFunction, priceId: string): Promise<{ url: string }> =>
  call('create-checkout', { priceId });

export const openBillingPortal = (call: CallFunction): Promise<{ url: string }> => call('billing-portal');

/** Ends the subscription and refunds. If Stripe cannot be reached the notice stands, and the refund follows. */
export const withdraw = (call: CallFunction): Promise<{ isRefunded: boolean }> => call('withdraw');

export async function fetchBilling(client: TableClient): Promise<Billing | null> {
  const { data } = await client.rpc('my_billing').throwOnError();
  return data as unknown as Billing | null;
}

/** Records the notice, and returns the customer whom Stripe is to refund. */
export async function requestWithdrawal(client: TableClient): Promise<string> {
  const { data } = await client.rpc('request_withdrawal').throwOnError();
  return data;
}
