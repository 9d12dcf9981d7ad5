// Reads amounts of money out of text, in the forms that shops write them.
import { CURRENCY_SIGN } from './currency.ts';

export interface FoundAmount {
  /** Never negative. */
  minor: number;
  isNegative: boolean;
  /** The currency sign as written, if any. */
  sign: string | null;
  /** True when the text marks the number as money, by a currency sign or by ':-'. */
  isMarked: boolean;
  hasDecimals: boolean;
  start: number;
  end: number;
}

const SPACE = '[ \\u00a0\\u2007\\u2009\\u202f]';
const MINUS = '[-−–—]';
const SIGN = `(?:${CURRENCY_SIGN})`;
const NUMBER = new RegExp(
  // Groups of three after a space or an apostrophe, or digits with points and commas; then öre after a colon.
  `(?<![\\d.,])(?:\\d{1,3}(?:(?:${SPACE}|['’])\\d{3}(?!\\d))+(?:[.,]\\d+)?|\\d+(?:[.,]\\d+)*|(?<![\\p{L}])\\.\\d\\d(?!\\d))(?::\\d\\d(?![\\d:]))?`,
  'gu',
);
// A sign on the line above or below belongs to the number only when it stands alone there.
const BEFORE = new RegExp(
  `(?:(${MINUS})${SPACE}?)?(?:(?:(?<!\\p{L})(${SIGN})[.:]?${SPACE}*|(?<=^|\\n|${MINUS})(${SIGN})\\.?\\n)(${MINUS}${SPACE}?)?)?$`,
  'iu',
);
const AFTER = new RegExp(
  `^([.,:]${SPACE}?${MINUS}{1,2})?(?:${SPACE}*(${SIGN})(?!\\p{L})|\\n(${SIGN})\\.?(?=\\*?(?:\\n|$)))?`,
  'iu',
);
const SIGN_AS_DECIMAL_POINT = /^\s?€\s?(\d\d)(?![\d.,]|\s?[%€])/;
const CONTEXT = 12;

export type DecimalSeparator = '.' | ',';

function decimalSeparatorOf(number: string): string | undefined {
  const [, separator, digits] = /([.,:])(\d+)$/.exec(number) ?? [];
  if (!separator || !digits) return undefined;
  if (number.indexOf(separator) !== number.lastIndexOf(separator)) return digits.length === 3 ? undefined : separator;
  // '1.299' is more than a thousand, but '0.125' and '1,299.500' have decimals.
  const isGroup = digits.length === 3 && /^[1-9]\d{0,2}[.,]\d{3}$/.test(number);
  return isGroup ? undefined : separator;
}

function toMinor(number: string, separator: string | undefined): number {
  const point = separator ? number.lastIndexOf(separator) : -1;
  const [whole, decimals] = point < 0 ? [number, ''] : [number.slice(0, point), number.slice(point + 1)];
  return Math.round(Number(`${whole.replace(/\D/g, '') || 0}.${decimals.replace(/\D/g, '') || 0}e2`));
}

/** Every number in the text that could be money. Percentages are not. */
export function findAmounts(text: string, decimalSeparator?: DecimalSeparator): FoundAmount[] {
  const found: FoundAmount[] = [];
  for (const { 0: number, index } of text.matchAll(NUMBER)) {
    const floor = found.at(-1)?.end ?? 0;
    const rest = text.slice(index + number.length, index + number.length + CONTEXT);
    if (index < floor || /^\s?%/.test(rest)) continue;
    const [before = '', minus, prefix, prefixAbove, innerMinus] =
      BEFORE.exec(text.slice(Math.max(floor, index - CONTEXT), index)) ?? [];
    const separator = decimalSeparator ?? decimalSeparatorOf(number);
    const cents = separator === undefined && !prefix ? SIGN_AS_DECIMAL_POINT.exec(rest) : null;
    const [after = '', dash, suffix, suffixBelow] = AFTER.exec(rest) ?? [];
    // In '2 $10' and 'kr 10 kr 20' the sign belongs to the number that follows it.
    const leadsNext =
      /^\.?\s?\d/.test(rest.slice(after.length)) &&
      (prefix !== undefined || (/^\s\S+$/.test(after) && /^\d/.test(rest.slice(after.length))));
    const trailing = leadsNext && !cents ? undefined : (suffix ?? (prefix || prefixAbove ? undefined : suffixBelow));
    const sign =
      [prefix, prefixAbove, trailing].filter((each) => each !== undefined).sort((a, b) => b.length - a.length)[0] ??
      null;
    const minor = toMinor(number, separator) + Number(cents?.[1] ?? 0);
    if (!Number.isSafeInteger(minor)) continue;
    found.push({
      minor,
      isNegative: Boolean(minus ?? innerMinus),
      sign,
      isMarked: sign !== null || dash !== undefined,
      hasDecimals: /[.,:]\d\d$/.test(number),
      start: index - before.length,
      end: index + number.length + (cents ? cents[0].length : trailing ? after.length : (dash?.length ?? 0)),
    });
  }
  return found;
}

/** The price in a short text, in minor units: the first number marked as money, or else the first number. */
export function parseAmount(text: string, decimalSeparator?: DecimalSeparator): number | null {
  const amounts = findAmounts(text.replace(/\s+/g, ' ').replace(/(\d[.,]) (?=\d\d(?!\d))/g, '$1'), decimalSeparator);
  const price = amounts.find(({ isMarked, hasDecimals }) => isMarked || hasDecimals) ?? amounts[0];
  return price?.minor ?? null;
}
