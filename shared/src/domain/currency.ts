import { SOME_KRONA } from './money.ts';

const BY_SYMBOL: Record<string, string> = {
  '€': 'EUR',
  euro: 'EUR',
  '£': 'GBP',
  us$: 'USD',
  ca$: 'CAD',
  c$: 'CAD',
  au$: 'AUD',
  a$: 'AUD',
  nz$: 'NZD',
  r$: 'BRL',
  zł: 'PLN',
  kč: 'CZK',
  ft: 'HUF',
  lei: 'RON',
  лв: 'BGN',
  руб: 'RUB',
  '₽': 'RUB',
  '₹': 'INR',
  '₺': 'TRY',
  '¥': 'JPY',
};

const CODES = 'SEK NOK DKK ISK EUR USD GBP CHF CAD AUD NZD PLN CZK HUF RON BGN HRK RUB BRL INR JPY CNY'.split(' ');

/** Signs that several currencies share, by the country that the page is for. */
const KRONA_BY_COUNTRY: Record<string, string> = { se: 'SEK', no: 'NOK', dk: 'DKK', is: 'ISK' };
const DOLLAR_BY_COUNTRY: Record<string, string> = { us: 'USD', ca: 'CAD', au: 'AUD', nz: 'NZD' };
const COUNTRY_BY_LANGUAGE: Record<string, string> = { sv: 'se', nb: 'no', nn: 'no', no: 'no', da: 'dk', is: 'is' };
const KRONA_SIGNS = ['kronor', 'kroner', 'kr'];

/** A pattern for any currency sign, to be matched without regard to case. */
export const CURRENCY_SIGN = [...CODES, ...KRONA_SIGNS, ...Object.keys(BY_SYMBOL), '$']
  .sort((a, b) => b.length - a.length)
  .map((sign) => sign.replace('$', '\\$'))
  .join('|');

export interface Whereabouts {
  /** A language tag such as 'sv-SE'. */
  language?: string;
  hostname?: string;
}

/** The ISO code of a sign as written beside an amount. Null when it could be several. */
export function currencyOf(sign: string | null, { language = '', hostname = '' }: Whereabouts = {}): string | null {
  const lower = sign?.toLowerCase() ?? '';
  const named = CODES.find((code) => code === lower.toUpperCase()) ?? BY_SYMBOL[lower];
  if (named) return named;
  const [tongue = '', region = ''] = language.toLowerCase().split(/[-_]/);
  const countries = [region, COUNTRY_BY_LANGUAGE[tongue] ?? '', hostname.split('.').at(-1) ?? ''];
  const pick = (table: Record<string, string>): string | null =>
    countries.map((country) => table[country]).find(Boolean) ?? null;
  if (lower === '$') return pick(DOLLAR_BY_COUNTRY) ?? 'USD';
  if (lower !== '' && !KRONA_SIGNS.includes(lower)) return null;
  // A bare '1 299:-' is kronor on a Nordic page only.
  return pick(KRONA_BY_COUNTRY);
}

/** As `currencyOf`, for an amount that is to be shown: an undecided 'kr' stays 'kr'. */
export function shownCurrencyOf(sign: string | null, whereabouts: Whereabouts): string | null {
  return currencyOf(sign, whereabouts) ?? (KRONA_SIGNS.includes(sign?.toLowerCase() ?? '') ? SOME_KRONA : null);
}
