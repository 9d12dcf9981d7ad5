import { PRODUCT, type PaidPlanConfig } from './product-config.ts';

export type PlanId = 'basic' | 'premium' | 'platinum';

export type PaidPlanId = Exclude<PlanId, 'basic'>;

/** The wishlist's size on Basic and Premium. The database holds the same number, in `private.wishlist_limit`. */
export const WISHLIST_LIMIT = 50;

export interface Plan extends PaidPlanConfig {
  id: PlanId;
  popular: boolean;
}

export const PLANS: readonly Plan[] = [
  { id: 'basic', popular: false, price: 0, reducedFrom: null, underDevelopment: false },
  { id: 'premium', popular: true, ...PRODUCT.plans.premium },
  { id: 'platinum', popular: false, ...PRODUCT.plans.platinum },
];

/** Rounded down, so that the label never promises more than the prices give. */
export function percentOff({ price, reducedFrom }: PaidPlanConfig): number | null {
  if (reducedFrom === null || reducedFrom <= price) return null;
  return Math.floor((100 * (reducedFrom - price)) / reducedFrom);
}

const rankOf = (plan: PlanId): number => PLANS.findIndex(({ id }) => id === plan);

export function includesPlan(held: PlanId, needed: PlanId): boolean {
  return rankOf(held) >= rankOf(needed);
}
