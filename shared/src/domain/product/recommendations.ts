import type { PriceRange } from './history.ts';
import type { Offer } from './offer.ts';

interface Wish {
  id: string;
  name: string;
  store: string;
  url: string | null;
  price: number;
  targetPrice: number | null;
  currency: string | null;
  inStock: boolean | null;
  checkedAt: string;
}

interface StoreCode {
  code: string;
  discount: string | null;
  terms: string | null;
  worked: number;
}

export interface ItemFacts {
  item: Wish;
  history: PriceRange;
  offers: Offer[];
  /** The store's valid code with the best record. */
  code: StoreCode | null;
}

/** `gain` is the difference in price that the advice rests on, in minor units. */
type Advice = { gain: number } & (
  | { kind: 'targetReached'; targetPrice: number }
  | { kind: 'lowestYet'; high: number; since: string }
  | { kind: 'wait'; low30Days: number }
  | { kind: 'cheaperElsewhere'; offer: Offer }
  | { kind: 'codeAvailable'; code: StoreCode }
);

export type Recommendation = Advice & {
  id: string;
  item: Wish;
  /** A language model's words for it. */
  wording?: string;
};

/** An older price is no ground for advice. */
const FRESH_MS = 7 * 24 * 3_600_000;
/** A smaller swing is not worth acting on. */
const NOTABLE_SHARE = 0.05;
const MAX_RECOMMENDATIONS = 20;

const isFresh = (time: string, now: number): boolean => now - Date.parse(time) < FRESH_MS;

function cheaperElsewhere({ item, offers }: ItemFacts, now: number): Advice | null {
  const [offer] = offers
    .filter(({ store, currency }) => store !== item.store && currency === item.currency)
    .filter(({ inStock, seenAt, price }) => inStock !== false && isFresh(seenAt, now) && price < item.price)
    .sort((a, b) => a.price - b.price);
  return offer ? { kind: 'cheaperElsewhere', offer, gain: item.price - offer.price } : null;
}

function buyNow({ item: { price, targetPrice, inStock }, history: { low, high, since } }: ItemFacts): Advice | null {
  if (inStock === false) return null;
  const gain = Math.max(high - price, 0);
  if (targetPrice !== null && price <= targetPrice) return { kind: 'targetReached', targetPrice, gain };
  return price <= low && gain >= high * NOTABLE_SHARE ? { kind: 'lowestYet', high, since, gain } : null;
}

function wait({ item: { price }, history: { low30Days } }: ItemFacts): Advice | null {
  const gain = price - low30Days;
  return gain >= price * NOTABLE_SHARE ? { kind: 'wait', low30Days, gain } : null;
}

const mayUseCode = ({ item, code }: ItemFacts): boolean => code !== null && item.inStock !== false;

function adviceFor(facts: ItemFacts, list: readonly ItemFacts[], now: number): (Advice | null)[] {
  const { item, code } = facts;
  const isStoresFirst = list.find((each) => each.item.store === item.store && mayUseCode(each)) === facts;
  // Whether a code applies to this product shows only at the checkout, so it promises no amount.
  const codeAvailable: Advice | null = code && isStoresFirst ? { kind: 'codeAvailable', code, gain: 0 } : null;
  if (!isFresh(item.checkedAt, now)) return [codeAvailable];
  return [cheaperElsewhere(facts, now) ?? buyNow(facts) ?? wait(facts), codeAvailable];
}

/** At most one piece of advice on price for each item, and each store's best code once. The largest share of the price first. */
export function recommend(list: readonly ItemFacts[], now: number): Recommendation[] {
  return list
    .flatMap((facts) =>
      adviceFor(facts, list, now).flatMap((advice) =>
        advice ? { ...advice, id: `${facts.item.id}/${advice.kind}`, item: facts.item } : [],
      ),
    )
    .sort((a, b) => b.gain / b.item.price - a.gain / a.item.price)
    .slice(0, MAX_RECOMMENDATIONS);
}
