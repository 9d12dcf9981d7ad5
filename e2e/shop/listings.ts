import type { Product } from './cart.ts';
import type { Picture } from './pages/pictures.ts';

/** A product as its own page shows it. A test may change any of this; the cart keeps its prices. */
export interface Listing extends Product {
  path: string;
  gtin: string;
  inStock: boolean;
  /** The page answers, but names no product or price. */
  isBroken: boolean;
  readonly visits: { cookie?: string; userAgent?: string }[];
}

/** From the range for use inside a company, so they are nobody's. Shops that show the same picture sell the same thing. */
const PRACTICE_GTINS: Record<Picture, string> = {
  jacket: '2000000000015',
  flask: '2000000000022',
  coffee: '2000000000039',
  book: '2000000000046',
  helmet: '2000000000053',
  cushion: '2000000000060',
  headphones: '2000000000077',
};

export function toListing(product: Product, index: number): Listing {
  const gtin = PRACTICE_GTINS[product.picture];
  return { ...product, path: `/produkt?id=${index}`, gtin, inStock: true, isBroken: false, visits: [] };
}
