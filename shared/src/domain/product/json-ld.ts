import type { Document } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { GTIN_KEYS, toCurrency, toGtin, toName, toPrice, toStock, type Facts } from './facts.ts';

type Thing = Record<string, unknown>;

const things = (value: unknown): Thing[] =>
  [value].flat().filter((each): each is Thing => typeof each === 'object' && each !== null);
const isA = (thing: Thing, type: RegExp): boolean => [thing['@type']].flat().some((each) => type.test(String(each)));

function parse(source: string): unknown {
  try {
    // Shops leave raw line breaks in their strings.
    return JSON.parse(source.replace(/\s+/g, ' '));
  } catch {
    return null;
  }
}

/** Products that the page is about. Those in lists are recommendations. */
function productsIn(value: unknown): Thing[] {
  return things(value).flatMap((thing) =>
    isA(thing, /Product(?:Group)?$|Book$/i) ? [thing] : productsIn([thing['@graph'], thing.mainEntity].flat()),
  );
}

function factsOf(product: Thing): Facts {
  const variants = [product, ...things(product.hasVariant)];
  const offers = variants
    .flatMap((variant) => things(variant.offers))
    .flatMap((offer) => [offer, ...things(offer.offers)]);
  const isCurrent = (specification: Thing): boolean => !/List|Strikethrough/.test(String(specification.priceType));
  const prices = offers.flatMap((offer) => [offer, ...things(offer.priceSpecification).filter(isCurrent)]);
  const priced = prices.find((each) => toPrice(each.price ?? each.lowPrice));
  return {
    name: toName(product.name),
    price: priced && toPrice(priced.price ?? priced.lowPrice),
    currency: toCurrency(priced?.priceCurrency ?? offers[0]?.priceCurrency),
    gtin: [product, ...offers.slice(0, 1)].flatMap((thing) => GTIN_KEYS.map((key) => toGtin(thing[key]))).find(Boolean),
    inStock: toStock(priced?.availability ?? offers[0]?.availability),
  };
}

export function readJsonLd(document: Document): Facts {
  const scripts = DomUtils.findAll(
    ({ name, attribs }) => name === 'script' && /ld\+json/i.test(attribs.type ?? ''),
    document.children,
  );
  const products = scripts.flatMap((script) => productsIn(parse(DomUtils.textContent(script)))).map(factsOf);
  return products.find(({ price }) => price) ?? products[0] ?? {};
}
