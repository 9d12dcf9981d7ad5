import type { Document } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { toCurrency, toGtin, toName, toPrice, toStock, type Facts } from './facts.ts';

export function readOpenGraph(document: Document): Facts {
  const tags = DomUtils.findAll(({ name }) => name === 'meta', document.children);
  const value = (...names: string[]): string | undefined =>
    names
      .map((name) => tags.find(({ attribs }) => (attribs.property ?? attribs.name) === name)?.attribs.content)
      .find(Boolean);
  return {
    name: toName(value('og:title')),
    price: toPrice(value('product:sale_price:amount', 'product:price:amount', 'og:price:amount')),
    currency: toCurrency(value('product:price:currency', 'og:price:currency')),
    gtin: toGtin(value('product:ean', 'product:upc', 'og:upc')),
    inStock: toStock(value('product:availability', 'og:availability')),
  };
}
