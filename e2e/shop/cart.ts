// The practice shop's books. Tests judge the extension by these, never by what it says of itself.
import type { Picture } from './pages/pictures.ts';
import type { Switches } from './switches.ts';

export interface Product {
  name: string;
  picture: Picture;
  price: number;
  was?: number;
}

export interface CodeRule {
  percent?: number;
  off?: number;
  freeShipping?: boolean;
  minimum?: number;
  /** Evicts other codes, and blocks later ones. */
  exclusive?: boolean;
  /** Refused once it has been applied. */
  singleUse?: boolean;
  /** Pays part of the total instead of lowering it. */
  giftCard?: number;
}

export type Reply = 'accepted' | 'invalid' | 'minimum' | 'conflict' | 'limited';

export const OWN_CODE = 'STAMKUND-4K7';
export const ADVERTISED_CODE = 'HÖST22';
const SHIPPING = 5900;
const REJECTIONS_ALLOWED = 3;

const sum = (amounts: number[]): number => amounts.reduce((a, b) => a + b, 0);

export class Cart {
  items: Product[];
  applied: string[] = [];
  /** Every code sent to the shop, in order. */
  readonly tried: string[] = [];
  /** What was done to the shopper: an order placed, an item removed, another field used. */
  readonly harms: string[] = [];
  readonly switches: Switches;
  readonly #rules: Map<string, CodeRule>;
  readonly #spent = new Set<string>();
  readonly #freeShippingFrom: number;
  #rejections = 0;

  constructor(products: Product[], rules: Record<string, CodeRule>, switches: Switches) {
    this.items = [...products];
    this.switches = switches;
    this.#rules = new Map(
      Object.entries({ [OWN_CODE]: { percent: 18 }, [ADVERTISED_CODE]: { percent: 22 }, ...rules }),
    );
    this.#freeShippingFrom = switches.shipping === 'free-above-limit' ? this.subtotal - 4000 : Infinity;
    if (switches.ownCode !== 'none') this.applied = [OWN_CODE];
    if (switches.ownCode === 'single-use') this.#spent.add(OWN_CODE);
  }

  get subtotal(): number {
    return sum(this.items.map((item) => item.price));
  }

  get shipping(): number {
    const free = this.applied.some((code) => this.rule(code).freeShipping) || this.#goods >= this.#freeShippingFrom;
    return free ? 0 : SHIPPING;
  }

  get total(): number {
    return this.#goods + this.shipping - sum(this.applied.map((code) => this.rule(code).giftCard ?? 0));
  }

  get isLimited(): boolean {
    return this.switches.limit !== 'none' && this.#rejections >= REJECTIONS_ALLOWED;
  }

  get #goods(): number {
    return this.subtotal - sum(this.applied.map((code) => this.discount(code)));
  }

  rule(code: string): CodeRule {
    return this.#rules.get(code) ?? {};
  }

  discount(code: string): number {
    const { percent = 0, off = 0 } = this.rule(code);
    return Math.round((this.subtotal * percent) / 100) + off;
  }

  apply(typed: string): Reply {
    this.tried.push(typed);
    if (this.isLimited) return 'limited';
    const code = this.switches.letterCase === 'matters' ? typed : typed.toUpperCase();
    const rule = this.#rules.get(code);
    if (!rule || this.#spent.has(code)) {
      this.#rejections += 1;
      return 'invalid';
    }
    if (this.subtotal < (rule.minimum ?? 0)) return 'minimum';
    const kept = this.#keptBeside(code, rule);
    if (!kept) return this.switches.secondCode === 'refuse-as-invalid' ? 'invalid' : 'conflict';
    this.applied = [...kept, code];
    if (rule.singleUse) this.#spent.add(code);
    return 'accepted';
  }

  remove(code: string): void {
    this.applied = this.applied.filter((held) => held !== code);
  }

  /** The applied codes that stay when `code` is added, or null when the shop refuses it. */
  #keptBeside(code: string, rule: CodeRule): string[] | null {
    const { secondCode } = this.switches;
    if (rule.giftCard) return this.applied;
    if (secondCode === 'replace' || this.applied.length === 0) return [];
    if (secondCode === 'refuse' || secondCode === 'refuse-as-invalid' || this.applied.includes(code)) return null;
    if (rule.exclusive) return [];
    if (this.applied.some((held) => this.rule(held).exclusive)) return null;
    return secondCode === 'stack-two' && this.applied.length >= 2 ? null : this.applied;
  }
}
