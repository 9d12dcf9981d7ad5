import { parseDocument } from 'htmlparser2';
import type { Product } from './facts.ts';
import { readJsonLd } from './json-ld.ts';
import { readMicrodata } from './microdata.ts';
import { readOpenGraph } from './open-graph.ts';
import { readVisiblePrice } from './visible-price.ts';

/** The product that a page sells, or null when it states no price. Works without a DOM. */
export function readProduct(html: string): Product | null {
  const document = parseDocument(html);
  const stated = [readJsonLd(document), readMicrodata(document), readOpenGraph(document)];
  const sources = stated.some(({ price }) => price) ? stated : [...stated, readVisiblePrice(document)];
  const priced = sources.find(({ price }) => price);
  if (!priced?.price) return null;
  const first = (key: 'name' | 'currency' | 'gtin'): string | null =>
    [priced, ...sources].map((facts) => facts[key]).find(Boolean) ?? null;
  const inStock = [priced, ...sources].find((facts) => typeof facts.inStock === 'boolean')?.inStock ?? null;
  return { name: first('name'), price: priced.price, currency: first('currency'), gtin: first('gtin'), inStock };
}
