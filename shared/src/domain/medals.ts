import type { PlanId } from './plans.ts';

export const MEDALS = [
  'early_adopter',
  'first_purchase',
  'month_1',
  'month_2',
  'month_3',
  'year_1',
  'premium_subscriber',
  'platinum_subscriber',
] as const;

export type Medal = (typeof MEDALS)[number];

/** A profile or a leaderboard row, where a hidden amount is null. */
export interface Member {
  created_at: string;
  total_savings: number | null;
  subscription_tier: PlanId;
}

const DAY_MS = 86_400_000;

export function earnedMedals(member: Member, { hasWishlist = false, now = Date.now() } = {}): Medal[] {
  const days = (now - Date.parse(member.created_at)) / DAY_MS;
  const earned: Record<Medal, boolean> = {
    early_adopter: true,
    first_purchase: hasWishlist || (member.total_savings ?? 0) > 0,
    month_1: days >= 30,
    month_2: days >= 60,
    month_3: days >= 90,
    year_1: days >= 365,
    premium_subscriber: member.subscription_tier !== 'basic',
    platinum_subscriber: member.subscription_tier === 'platinum',
  };
  return MEDALS.filter((medal) => earned[medal]);
}
