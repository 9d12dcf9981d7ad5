/** One product as the file has it, under Google's attribute names. */
export interface Entry {
  /** The row of a table, or the item's number in XML. */
  place: number;
  fields: Record<string, string | undefined>;
}

export type FileProblem = 'tooLarge' | 'tooMany' | 'encoding' | 'noHeader' | 'openQuote' | 'cutShort' | 'empty';

export class UnreadableFeed extends Error {
  readonly problem: FileProblem;

  constructor(problem: FileProblem) {
    super(`The product feed cannot be read: ${problem}`);
    this.problem = problem;
  }
}

export const MAX_FEED_BYTES = 50_000_000;
export const MAX_FEED_PRODUCTS = 100_000;

/** 'g:sale_price', 'Sale price' and 'sale-price' are one attribute. */
export function attributeName(written: string): string {
  const name = written
    .trim()
    .toLowerCase()
    .replace(/^\w+:/, '')
    .replace(/[\s-]+/g, '_');
  return name === 'ean' ? 'gtin' : name;
}
