import { SAMPLE_PLAN_CODES } from '../../supabase/local/seed/plan-codes.ts';
import { Cart, type CodeRule, type Reply } from './cart.ts';
import type { DemoStore } from './demo-stores.ts';
import { toListing, type Listing } from './listings.ts';
import { readSwitches } from './switches.ts';
import { THEMES } from './themes/index.ts';

/** One practice shop, with the one cart that all its visitors share. */
export class Shop {
  readonly store: DemoStore;
  cart: Cart;
  /** The product pages, at /produkt?id=INDEX. */
  readonly listings: Listing[];
  /** The reply that the page shows. */
  lastReply?: { outcome: Reply; typed: string };
  /** Called before the shop answers a code, so that a test can step in at an exact moment. */
  beforeAnswer?: (code: string) => void | Promise<void>;
  afterAnswer?: (reply: { outcome: Reply; typed: string }) => void;

  constructor(store: DemoStore) {
    this.store = store;
    this.listings = store.products.map(toListing);
    this.cart = this.reset(store.switches);
  }

  /** Starts over with a full cart and the given switches. */
  reset(chosen: Record<string, string | undefined>): Cart {
    const platform = THEMES[readSwitches(chosen).theme].switches;
    const rules = this.store.codes.flatMap(({ code, rule }): [string, CodeRule][] => (rule ? [[code, rule]] : []));
    for (const { domain, code, percent } of SAMPLE_PLAN_CODES)
      if (domain === this.store.domain) rules.push([code, { percent }]);
    this.lastReply = undefined;
    this.cart = new Cart(this.store.products, Object.fromEntries(rules), readSwitches({ ...chosen, ...platform }));
    return this.cart;
  }
}
