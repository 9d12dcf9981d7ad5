// The signed-in user's side of billing. Amounts are in minor units.
import type { PaidPlanId, PlanId } from '../domain/plans.ts';
import type { Enums } from './database.types.ts';
import type { TableClient } from './tables.ts';
import type { CallFunction } from './user-functions.ts';

export interface SubscriptionStatus {
  subscribed: boolean;
  subscription_tier: PlanId;
  seen_premium_welcome: boolean;
}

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

export const checkSubscription = (call: CallFunction): Promise<SubscriptionStatus> => call('check-subscription');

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

export async function readSubscriptionStatus(client: TableClient, userId: string): Promise<SubscriptionStatus> {
  const { data } = await client
    .from('profiles')
    .select('subscription_tier, seen_premium_welcome')
    .eq('user_id', userId)
    .maybeSingle()
    .throwOnError();
  const status = data ?? { subscription_tier: 'basic', seen_premium_welcome: false };
  return { subscribed: status.subscription_tier !== 'basic', ...status };
}

export async function markWelcomeSeen(client: TableClient, userId: string): Promise<void> {
  await client.from('profiles').update({ seen_premium_welcome: true }).eq('user_id', userId).throwOnError();
}

export async function fetchThemePreference(client: TableClient, userId: string): Promise<Enums<'theme_preference'>> {
  const { data } = await client
    .from('profiles')
    .select('theme_preference')
    .eq('user_id', userId)
    .maybeSingle()
    .throwOnError();
  return data?.theme_preference ?? 'auto';
}

/** Records the notice, and returns the customer whom Stripe is to refund. */
export async function requestWithdrawal(client: TableClient): Promise<string> {
  const { data } = await client.rpc('request_withdrawal').throwOnError();
  return data;
}
