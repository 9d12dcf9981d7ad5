import { isTag, type Document, type Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { GTIN_KEYS, toCurrency, toGtin, toName, toPrice, toStock, type Facts } from './facts.ts';
import { shownText } from './shown-text.ts';

const isProduct = ({ attribs }: Element): boolean => /\/(?:Product|Book)$/i.test(attribs.itemtype?.trim() ?? '');
const isOffer = ({ attribs }: Element): boolean => /Offer|PriceSpecification/i.test(attribs.itemtype ?? '');

/** The item's own properties and its offers', but not those of its brand, reviews or related products. */
function propertiesOf(item: Element | Document): Element[] {
  return item.children.filter(isTag).flatMap((child) => {
    const isOtherItem = 'itemtype' in child.attribs && !isOffer(child);
    return [...('itemprop' in child.attribs ? [child] : []), ...(isOtherItem ? [] : propertiesOf(child))];
  });
}

function factsOf(item: Element): Facts {
  const properties = propertiesOf(item);
  const values = (...names: string[]): string[] =>
    properties
      .filter(({ attribs }) => attribs.itemprop?.split(/\s+/).some((name) => names.includes(name)))
      .map((element) => element.attribs.content ?? shownText(element));
  const availability = properties.find(({ attribs }) => attribs.itemprop === 'availability')?.attribs;
  return {
    name: toName(values('name')[0]),
    price: [...values('price'), ...values('lowPrice')].map(toPrice).find(Boolean),
    currency: values('priceCurrency', 'currency').map(toCurrency).find(Boolean),
    gtin: values(...GTIN_KEYS)
      .map(toGtin)
      .find(Boolean),
    inStock: toStock(availability?.href ?? values('availability')[0]),
  };
}

export function readMicrodata(document: Document): Facts {
  const products = DomUtils.findAll(isProduct, document.children);
  const hasHeading = (item: Element): boolean => DomUtils.existsOne(({ name }) => name === 'h1', item.children);
  const offers = DomUtils.findAll(isOffer, document.children);
  // Among several products, only the one that is marked so, or has the page's heading, is the page's own.
  const main =
    products.find((item) => /mainEntity/.test(item.attribs.itemprop ?? '')) ??
    products.find(hasHeading) ??
    (products.length === 1 ? products[0] : undefined);
  const facts = main ? factsOf(main) : {};
  const [loneOffer] = offers.length === 1 && products.length <= 1 ? offers : [];
  return facts.price || !loneOffer ? facts : { ...factsOf(loneOffer), name: facts.name, gtin: facts.gtin };
}
