// The page as a run sees it: what `page` reads, joined with what the run has learned about the shop.
import type { StoreHint } from '@sparven/shared/domain/hint';
import type { Money } from '@sparven/shared/domain/money';
import { readCheckout, type Checkout } from '../page/checkout.ts';
import type { Discount } from '../page/discounts.ts';
import type { Before, ShopMemory } from '../run/record.ts';
import type { Reading } from '../run/search.ts';

/** What the engine knows of its page beyond the DOM. */
export interface Setting {
  hint: StoreHint;
  /** The total as another frame shows it, such as a payment provider's. */
  totalElsewhere: Money | null;
  onTotalElsewhere?: () => void;
}

export function newMemory(): ShopMemory {
  return {
    tried: [],
    codeByLabel: {},
    finePrint: [],
    totalWordings: [],
    showsCodes: false,
    hadCaptcha: false,
    typed: '',
    answerMs: null,
    lagMs: null,
    pinned: [],
  };
}

export function look({ hint, totalElsewhere }: Setting, memory?: ShopMemory): Checkout {
  const checkout = readCheckout(document, hint, memory?.tried.length ? memory.tried : null);
  const discounts = checkout.discounts.map((discount): Discount => {
    const code = memory && Object.hasOwn(memory.codeByLabel, discount.label) && memory.codeByLabel[discount.label];
    return code ? { ...discount, code, kind: discount.kind === 'gift-card' ? 'gift-card' : 'code' } : discount;
  });
  if (checkout.total !== null || !totalElsewhere) return { ...checkout, discounts };
  return { ...checkout, discounts, total: totalElsewhere.minor, currency: totalElsewhere.currency };
}

export const codesOf = ({ discounts }: Checkout): string[] => discounts.flatMap(({ code }) => code ?? []);

export function discountOf({ discounts, subtotal }: Checkout): number | null {
  const sum = (kind: Discount['kind']): number =>
    discounts.reduce((total, each) => total + (each.kind === kind ? (each.amount ?? 0) : 0), 0);
  // An unnamed row beside named ones is their sum.
  const discount = Math.max(sum('code'), sum('unnamed')) + sum('automatic');
  return discount === 0 && (discounts.length > 0 || subtotal === null) ? null : discount;
}

export function readingOf(checkout: Checkout): Reading | null {
  const { total, subtotal, shipping } = checkout;
  return total === null
    ? null
    : { total, subtotal, shipping, discount: discountOf(checkout), codes: codesOf(checkout) };
}

export function beforeOf(checkout: Checkout, replies: string[]): Before {
  return {
    total: checkout.total ?? 0,
    discount: discountOf(checkout),
    labels: checkout.discounts.map(({ label }) => label),
    replies,
  };
}
