import { expect, it } from 'vitest';
import { formatAmount, formatDate, formatNumber, formatOre } from './format.ts';

it.each([0, 7, 100, 999, 1000, 12_400, 100_000, 1_234_500, 123_456_789, -1500, 12.5])(
  'writes %d as Intl does',
  (value) => {
    expect(formatNumber(value)).toBe(value.toLocaleString('sv-SE'));
    expect(formatOre(value)).toBe(formatAmount({ minor: value, currency: 'SEK' }));
  },
);

it('gives the day in Stockholm', () => {
  expect(['2099-03-31', '2099-03-31T22:30:00Z'].map(formatDate)).toEqual(['2099-03-31', '2099-04-01']);
});
