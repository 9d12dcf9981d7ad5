import { expect, test } from 'vitest';
import { recommend } from './recommendations.ts';

const NOW = Date.parse('2026-03-20');
const [TODAY, OLD] = ['2026-03-20', '2026-03-01'];
const offer = { store: 'Annan', price: 900, currency: 'SEK', inStock: true, seenAt: TODAY };

function kinds({ item = {}, history = {}, offers = [], code = null }) {
  const wish = {
    id: '1',
    store: 'Butiken',
    price: 1000,
    targetPrice: null,
    currency: 'SEK',
    checkedAt: TODAY,
    ...item,
  };
  const range = { low: 1000, low30Days: 1000, high: 1000, since: OLD, ...history };
  return recommend([{ item: wish, history: range, offers, code }], NOW).map(({ kind }) => kind);
}

test.each([
  ['a price that has never moved', {}, []],
  ['the lowest yet', { history: { high: 1200 } }, ['lowestYet']],
  ['the lowest yet, but sold out', { history: { high: 1200 }, item: { inStock: false }, code: {} }, []],
  ['the lowest yet, but read long ago', { history: { high: 1200 }, item: { checkedAt: OLD } }, []],
  ['a reached target, above the low', { item: { targetPrice: 1000 }, history: { low30Days: 800 } }, ['targetReached']],
  ['a recent lower price', { history: { low: 800, low30Days: 800 } }, ['wait']],
  ['a small swing', { history: { low: 990, low30Days: 990 } }, []],
  [
    'a cheaper store, and a code',
    { offers: [offer], history: { high: 1200 }, code: {} },
    ['cheaperElsewhere', 'codeAvailable'],
  ],
  ...[{ seenAt: OLD }, { inStock: false }, { currency: 'EUR' }, { store: 'Butiken' }].map((flaw) => [
    `a cheaper offer with ${JSON.stringify(flaw)}`,
    { offers: [{ ...offer, ...flaw }] },
    [],
  ]),
])('%s', (_name, facts, expected) => expect(kinds(facts)).toEqual(expected));

test('names a store’s code once, and puts the largest share of the price first', () => {
  const facts = (id, price, high) => ({
    item: { id, store: 'Butiken', price, targetPrice: null, checkedAt: TODAY },
    history: { low: price, low30Days: price, high },
    offers: [],
    code: {},
  });
  expect(recommend([facts('dear', 9000, 10000), facts('cheap', 100, 200)], NOW).map(({ id }) => id)).toEqual([
    'cheap/lowestYet',
    'dear/lowestYet',
    'dear/codeAvailable',
  ]);
});
