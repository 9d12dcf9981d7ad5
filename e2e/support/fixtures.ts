import { randomUUID } from 'node:crypto';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import type { StoreHint } from '@sparven/shared/domain/hint';
import type { Cart, CodeRule } from '../shop/cart.ts';
import { DEMO_STORES, type DemoStore } from '../shop/demo-stores.ts';
import type { Shop } from '../shop/shop.ts';
import type { Switches } from '../shop/switches.ts';
import { startRig, type Rig } from './rig.ts';

/** Null marks a code that the catalogue lists and the shop rejects. They are tried in this order. */
export type Codes = Record<string, CodeRule | null>;

const USUAL_CODES: Codes = {
  LITEN5: { percent: 5 },
  UTGÅNGEN: null,
  BÄST20: { percent: 20 },
  HUNDRA: { off: 10000 },
};

export interface ShopPlan {
  switches?: Partial<Switches>;
  codes?: Codes;
  hint?: StoreHint;
  isListed?: boolean;
  path?: string;
}

export interface Visit {
  tab: Page;
  shop: Shop;
  cart: Cart;
  url: string;
  /** The total before anything was tried. */
  before: number;
  /** The panel's element with `data-state`. */
  panel: Locator;
  start: Locator;
  /** Clicks start and waits for the result. Returns the saving that the panel claims. */
  run: (action?: string) => Promise<number>;
  untilDone: () => Promise<number>;
}

function storeFor({ switches, codes = USUAL_CODES }: ShopPlan): DemoStore {
  const domain = `butik-${randomUUID().slice(0, 8)}.localhost`;
  // Falling stated values fix the order of trying, whatever the codes are really worth.
  const listed = Object.entries(codes).map(([code, rule], index) => ({
    code,
    description: 'Testkod',
    discount: `${60 - index} %`,
    rule: rule ?? undefined,
  }));
  return {
    ...(DEMO_STORES[0] as DemoStore),
    name: domain,
    domain,
    codes: listed,
    switches: { speed: 'instant', ...switches },
  };
}

export function watchPanel(tab: Page): Pick<Visit, 'panel' | 'start' | 'run' | 'untilDone'> {
  const panel = tab.locator('sparven-panel [data-state]');
  const untilDone = async (): Promise<number> => {
    await expect(panel).toHaveAttribute('data-state', 'done', { timeout: 70_000 });
    return Number(await panel.getAttribute('data-saved'));
  };
  const run = async (action = 'start'): Promise<number> => {
    await tab.locator(`sparven-panel [data-action="${action}"]`).click();
    await expect(tab.locator(`sparven-panel [data-action="${action}"]`)).toHaveCount(0);
    return untilDone();
  };
  return { panel, start: tab.locator('sparven-panel [data-action="start"]'), run, untilDone };
}

/** `visit` opens the checkout of a new practice shop. The test fails if the shop's books show any harm. */
export const test = base.extend<{ visit: (plan?: ShopPlan) => Promise<Visit> }, { rig: Rig }>({
  rig: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      await using rig = await startRig();
      await use(rig);
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  visit: async ({ rig }, use) => {
    const carts: Cart[] = [];
    await use(async (plan = {}) => {
      const shop = await rig.openShop(storeFor(plan), plan);
      const { cart } = shop;
      carts.push(cart);
      const [tab, url] = [await rig.browser.newPage(), rig.shops.urlOf(shop.store.domain, plan.path)];
      await tab.goto(url);
      return { tab, shop, cart, url, before: cart.total, ...watchPanel(tab) };
    });
    for (const tab of rig.browser.pages().slice(1)) await tab.close();
    expect(carts.flatMap(({ harms }) => harms)).toEqual([]);
  },
});

export { expect };
