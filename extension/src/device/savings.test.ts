import { fakeBrowser } from '../testing/fake-browser.ts';
import { afterEach, expect, test, vi } from 'vitest';
import { LIMITS, readSavings, recordSaving, type FoundSaving } from './index.ts';

afterEach(() => vi.useRealTimers());

function found(before: number, saved: number, rest: Partial<FoundSaving> = {}, currency: string | null = 'SEK') {
  const amounts = { before: { minor: before, currency }, saved: { minor: saved, currency } };
  return { site: 'a.se', storeName: 'A', cart: 'cart', codes: ['KOD'], ...amounts, ...rest };
}

const totals = async () => (await readSavings()).totals.map(({ minor, currency }) => `${minor} ${currency}`);

test('two runs on one cart count once, also at the same moment', async () => {
  await Promise.all([recordSaving(found(1000, 100)), recordSaving(found(1000, 100))]);
  expect(await totals()).toEqual(['100 SEK']);
});

test('a run that improves on the last one counts from the first total', async () => {
  await recordSaving(found(1000, 100));
  await recordSaving(found(900, 50, { codes: ['BÄTTRE'] }));
  expect((await readSavings()).history).toMatchObject([
    { codes: ['BÄTTRE'], before: { minor: 1000 }, saved: { minor: 150 } },
  ]);
});

test('another cart, another shop and another day each count', async () => {
  await recordSaving(found(1000, 1));
  await recordSaving(found(1000, 2, { cart: 'other' }));
  await recordSaving(found(1000, 4, { site: 'b.se' }));
  vi.setSystemTime(Date.now() + LIMITS.sameCartWindow);
  await recordSaving(found(1000, 8));
  expect(await totals()).toEqual(['15 SEK']);
});

test('currencies are kept apart, and an unknown one is not kronor', async () => {
  await recordSaving(found(1000, 100));
  await recordSaving(found(1000, 20, {}, 'EUR'));
  await recordSaving(found(1000, 3, {}, null));
  expect(await totals()).toEqual(['100 SEK', '3 null', '20 EUR']);
});

test.each([0, -100, NaN])('%d is no saving', async (saved) => {
  await recordSaving(found(1000, saved));
  expect(await readSavings()).toEqual({ history: [], totals: [] });
});

test('a saving that falls out of the history stays in the total', async () => {
  const history = Array.from({ length: LIMITS.savings }, (_, n) => ({ ...found(1000, 1), id: `${n}`, at: 0 }));
  await fakeBrowser.storage.local.set({ savings: { version: 1, data: { history, carried: [] } } });
  await recordSaving(found(1000, 5));
  expect((await readSavings()).history).toHaveLength(LIMITS.savings);
  expect(await totals()).toEqual([`${LIMITS.savings + 5} SEK`]);
});
