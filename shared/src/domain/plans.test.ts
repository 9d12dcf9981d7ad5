import { expect, it } from 'vitest';
import { percentOff } from './plans.ts';

it.each([
  [124, 249, 50],
  [249, 499, 50],
  [125, 249, 49],
  [124, null, null],
  [249, 249, null],
])('labels %d kr, reduced from %s, as %s per cent off', (price, reducedFrom, percent) => {
  expect(percentOff({ price, reducedFrom, underDevelopment: false })).toBe(percent);
});
