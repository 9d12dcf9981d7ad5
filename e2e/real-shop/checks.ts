import assert from 'node:assert/strict';
import type { Page } from '@playwright/test';
import { fillCart, type CartRecord } from './cart.ts';
import type { EverShop } from './evershop.ts';
import { LISTED_CODES, OWN_CODES } from './stock.ts';

const MIN_WORKING_CODES = 5;
const RUN_TIMEOUT_MS = 120_000;

export const SHOPPERS = [
  { name: 'a cart with no code', ownCode: undefined },
  { name: 'the shopper’s own code is worse', ownCode: OWN_CODES.worse },
  { name: 'the shopper’s own code is better', ownCode: OWN_CODES.better },
];

/** Asks the shop itself which listed code gives the lowest total. */
export async function bestListedCart(page: Page, shop: EverShop): Promise<CartRecord> {
  const cart = await fillCart(page, shop);
  const outcomes: CartRecord[] = [];
  for (const code of LISTED_CODES) if (await cart.apply(code)) outcomes.push(await cart.read());
  assert.ok(outcomes.length >= MIN_WORKING_CODES, `Only ${outcomes.length} of the listed codes work`);
  assert.ok(outcomes.length < LISTED_CODES.length, 'None of the listed codes is dead');
  return outcomes.reduce((best, outcome) => (outcome.total < best.total ? outcome : best));
}

/** Lets the extension run on a new cart, and holds its claim against the shop's books. */
export async function checkRun(page: Page, shop: EverShop, bestListed: CartRecord, ownCode?: string): Promise<string> {
  const cart = await fillCart(page, shop);
  if (ownCode) assert.ok(await cart.apply(ownCode), `The shop refused ${ownCode}`);
  const before = await cart.read();

  await page.goto(`${shop.url}/cart`);
  await page.locator('sparven-panel [data-action="start"]').click();
  const done = page.locator('sparven-panel [data-state="done"]');
  const claimed = await done.getAttribute('data-saved', { timeout: RUN_TIMEOUT_MS });

  const after = await cart.read();
  assert.deepEqual(after, before.total <= bestListed.total ? before : bestListed);
  assert.equal(claimed, String(before.total - after.total), 'The panel’s saving is not the shop’s');
  return `${after.coupon} is applied, ${before.total / 100} kr became ${after.total / 100} kr`;
}
