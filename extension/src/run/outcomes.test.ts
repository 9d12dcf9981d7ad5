import { expect, test } from 'vitest';
import { outcomesOf } from './outcomes.ts';
import { createSearch } from './search.ts';

const START = { total: 1000, subtotal: null, shipping: null, discount: null, codes: [] };

/** Each trial is 'CODE verdict [codes beside it]'. */
function outcomesAfter(...lines) {
  const trials = lines.map((line) => line.split(' ')).map(([code, verdict, ...beside]) => ({ code, verdict, beside }));
  const outcomes = outcomesOf({ ...createSearch(['A', 'B', 'C'], START), trials });
  return outcomes.map(({ code, outcome }) => `${code} ${outcome}`);
}

test('accepted codes worked, rejected ones failed, and untried ones are left out', () => {
  expect(outcomesAfter('A rejected', 'B accepted')).toEqual(['A failed', 'B worked']);
});

test.each(['minimum-order', 'not-combinable', 'limited', 'gift-card'])('%s is no failure', (verdict) => {
  expect(outcomesAfter(`A ${verdict}`)).toEqual([]);
});

test('a rejection beside another code counts only in a shop that is known to judge second codes', () => {
  expect(outcomesAfter('A accepted', 'B rejected A')).toEqual(['A worked']);
  expect(outcomesAfter('A accepted', 'B rejected A', 'C accepted A')).toContain('B failed');
});

test('silence is a failure only where another code got an answer', () => {
  expect(outcomesAfter('A unclear', 'B unclear')).toEqual([]);
  expect(outcomesAfter('A unclear', 'B accepted')).toEqual(['A failed', 'B worked']);
});

test('the shopper’s own code is not judged', () => {
  expect(outcomesAfter('OWN rejected')).toEqual([]);
});
