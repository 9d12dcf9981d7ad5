import { expect, it } from 'vitest';
import { levelProgress } from './levels.ts';
import { earnedMedals, type Member } from './medals.ts';

const newcomer: Member = { created_at: '2025-01-01T00:00:00Z', total_savings: 0, subscription_tier: 'basic' };
const after = (days: number) => ({ now: Date.parse(newcomer.created_at) + days * 86_400_000 });

it.each([
  ['month_1', 30],
  ['month_2', 60],
  ['month_3', 90],
  ['year_1', 365],
])('gives %s after %i days', (medal, days) => {
  expect(earnedMedals(newcomer, after(days - 0.001))).not.toContain(medal);
  expect(earnedMedals(newcomer, after(days))).toContain(medal);
});

it('gives the other medals for savings or a wishlist, and for the plan', () => {
  const beyondFirst = (changes: Partial<Member>, hasWishlist = false) =>
    earnedMedals({ ...newcomer, ...changes }, { ...after(0), hasWishlist }).slice(1);
  expect(earnedMedals({ ...newcomer, total_savings: null }, after(0))).toEqual(['early_adopter']);
  expect([beyondFirst({ total_savings: 0.01 }), beyondFirst({}, true)]).toEqual([
    ['first_purchase'],
    ['first_purchase'],
  ]);
  expect(beyondFirst({ subscription_tier: 'premium' })).toEqual(['premium_subscriber']);
  expect(beyondFirst({ subscription_tier: 'platinum' })).toEqual(['premium_subscriber', 'platinum_subscriber']);
});

it('measures progress between two levels, and as complete at the last', () => {
  const [second, third] = [
    { level: 2, points_required: 100 },
    { level: 3, points_required: 500 },
  ];
  expect([100, 200, 900].map((points) => levelProgress(points, second, third))).toEqual([0, 25, 100]);
  expect(levelProgress(500, third, undefined)).toBe(100);
});
