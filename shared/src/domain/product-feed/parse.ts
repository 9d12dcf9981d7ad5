import { decodeText } from '../code-import/decode.ts';
import { siteOf } from '../site.ts';
import { MAX_FEED_BYTES, MAX_FEED_PRODUCTS, UnreadableFeed, type Entry } from './entry.ts';
import { toFeedProduct, type FeedProduct, type RowProblem } from './product.ts';
import { readTableEntries } from './table-entries.ts';
import { readXmlEntries } from './xml-entries.ts';

export interface ProductFeed {
  /** The site that most of the links lead to. Empty when there are no products. */
  domain: string;
  products: FeedProduct[];
  skipped: { place: number; problem: RowProblem }[];
}

function readEntries(bytes: Uint8Array): Entry[] {
  if (bytes.length > MAX_FEED_BYTES) throw new UnreadableFeed('tooLarge');
  let text: string;
  try {
    text = decodeText(bytes);
  } catch {
    throw new UnreadableFeed('encoding');
  }
  if (text.trim() === '') throw new UnreadableFeed('empty');
  return text.trimStart().startsWith('<') ? readXmlEntries(text) : readTableEntries(text);
}

const siteOfProduct = ({ url }: FeedProduct): string => siteOf(new URL(url).hostname) ?? '';

function commonest(sites: string[]): string {
  const counts = new Map<string, number>();
  for (const site of sites) counts.set(site, (counts.get(site) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '';
}

const isBetter = (one: FeedProduct, other: FeedProduct): boolean =>
  (Number(other.inStock === false) - Number(one.inStock === false) || other.price - one.price) > 0;

/** One merchant's feed in Google Merchant's format: RSS, Atom or a delimited table. Throws `UnreadableFeed`. */
export function parseProductFeed(bytes: Uint8Array, now: number): ProductFeed {
  const entries = readEntries(bytes);
  if (entries.length === 0) throw new UnreadableFeed('empty');
  if (entries.length > MAX_FEED_PRODUCTS) throw new UnreadableFeed('tooMany');

  const skipped: ProductFeed['skipped'] = [];
  const read = entries.flatMap((entry) => {
    const product = toFeedProduct(entry, now);
    if (typeof product !== 'string') return { place: entry.place, product, site: siteOfProduct(product) };
    skipped.push({ place: entry.place, problem: product });
    return [];
  });

  const domain = commonest(read.map(({ site }) => site));
  const best = new Map<string, (typeof read)[number]>();
  for (const row of read) {
    if (!domain || row.site !== domain) {
      skipped.push({ place: row.place, problem: 'otherShop' });
      continue;
    }
    const key = `${Number(row.product.gtin)} ${row.product.currency}`;
    const rival = best.get(key);
    const [winner, loser] = !rival || isBetter(row.product, rival.product) ? [row, rival] : [rival, row];
    best.set(key, winner);
    if (loser) skipped.push({ place: loser.place, problem: 'repeated' });
  }
  const products = [...best.values()].map(({ product }) => product);
  return { domain, products, skipped: skipped.sort((a, b) => a.place - b.place) };
}
