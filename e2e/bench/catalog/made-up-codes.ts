import type { CodeToImport } from '@sparven/shared/client/code-imports';
import { inStockholm } from '@sparven/shared/domain/code-import/stockholm';
import { CODE_WORDS, CONDITIONS, GOODS, NAME_ENDINGS, OCCASIONS, SYLLABLES } from './words.ts';

const DAY_MS = 86_400_000;
const RANDOM_CODE_SIGNS = [...'ABCDEFGHJKLMNPQRSTUVWXYZ23456789'];

interface Shop {
  store: string;
  domain: string;
  goods: string[];
  brands: string[];
  conditions: string[];
}

/** Seeded, so that every run measures the same catalogue. */
function dice() {
  let state = 1;
  const next = (): number => (state = (state * 48271) % 2147483647) / 2147483647;
  const below = (limit: number): number => Math.floor(next() * limit);
  const pick = <T>(items: readonly T[]): T => items[below(items.length)] as T;
  const several = <T>(items: readonly T[], count: number): T[] => Array.from({ length: count }, () => pick(items));
  const name = (): string =>
    several(SYLLABLES, 2 + below(2))
      .join('')
      .replace(/^./, (first) => first.toUpperCase());
  return { next, below, pick, several, name, chance: (share: number): boolean => next() < share };
}
type Dice = ReturnType<typeof dice>;

const ascii = (text: string): string => text.normalize('NFD').replace(/[^a-z]/gi, '');

function madeUpShop({ name, chance, pick, several }: Dice): Shop {
  const store = name() + (chance(0.5) ? pick(NAME_ENDINGS) : '');
  return {
    store,
    domain: `${ascii(store).toLowerCase()}shop.${pick(['se', 'se', 'se', 'com', 'nu'])}`,
    goods: several(GOODS, 5),
    brands: [name(), name(), name()],
    conditions: several(CONDITIONS, 3),
  };
}

function madeUpText({ pick }: Dice, { store, goods, brands }: Shop, discount: string): string {
  const limit = pick([199, 299, 399, 499, 500, 599, 799, 999, 1000, 1500, 2000]);
  return pick([
    `${discount} rabatt på ${pick(goods)}`,
    `${discount} på ${pick(goods)} och ${pick(goods)} från ${pick(brands)}`,
    `Spara ${discount} när du handlar för minst ${limit} kr`,
    `${pick(OCCASIONS)}: ${discount} på hela sortimentet hos ${store}`,
    `Få ${discount} rabatt på ditt första köp av ${pick(goods)}`,
    `${discount} extra på utvalda ${pick(goods)} vid köp över ${limit} kr`,
    `Allt från ${pick(brands)} med ${discount} rabatt`,
    `Köp ${pick([2, 3, 4])} ${pick(goods)} och få ${discount} avdrag samt fri frakt`,
  ]);
}

function madeUpCode(roll: Dice, shop: Shop): CodeToImport {
  const { pick, chance, several, below } = roll;
  const isPercent = chance(0.7);
  const value = pick(isPercent ? [5, 10, 10, 12, 15, 15, 20, 20, 25, 30, 40, 50] : [50, 75, 100, 150, 200, 300, 500]);
  const discount = `${value} ${isPercent ? '%' : 'kr'}`;
  const word = chance(0.7) ? pick(CODE_WORDS) : ascii(pick([shop.store, ...shop.brands, ...shop.goods])).toUpperCase();
  const day = (offset: number): string => new Date(Date.now() + offset * DAY_MS).toISOString().slice(0, 10);
  return {
    domain: shop.domain,
    store: shop.store,
    code: chance(0.2) ? several(RANDOM_CODE_SIGNS, 6 + below(5)).join('') : word + value,
    discount,
    description: chance(0.9) ? madeUpText(roll, shop, discount) : null,
    terms: chance(0.4) ? `${[...new Set(several(shop.conditions, 2))].join('. ')}.` : null,
    starts: chance(0.3) ? inStockholm(`${day(-below(60))}T00:00:00`) : null,
    expires: chance(0.7) ? inStockholm(`${day(1 + below(180))}T23:59:59`) : null,
  };
}

/** Swedish offers as feeds word them. Every store has a code, and a few stores have many. */
export function madeUpCodes(storeCount: number, codeCount: number): CodeToImport[] {
  const roll = dice();
  const byDomain = new Map<string, Shop>();
  while (byDomain.size < storeCount) {
    const shop = madeUpShop(roll);
    byDomain.set(shop.domain, shop);
  }
  const shops = [...byDomain.values()];
  const codes = new Map<string, CodeToImport>();
  while (codes.size < codeCount) {
    const shop = shops[codes.size < storeCount ? codes.size : Math.floor(storeCount * roll.next() ** 1.3)] as Shop;
    const code = madeUpCode(roll, shop);
    codes.set(`${code.domain} ${code.code}`, code);
  }
  return [...codes.values()];
}
