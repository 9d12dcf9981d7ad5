import { Unreadable } from './problem.ts';
import { FILE_PROBLEMS } from './wordings.ts';

/** Headings in English and Swedish. When a file has two for one column, the one listed first is read. */
const HEADINGS = {
  domain:
    'domain, domän, domännamn, domain name, store domain, website, webbplats, hemsida, site, webbadress, url, länk',
  code: 'code, rabattkod, kod, coupon code, discount code, promo code, voucher code, kampanjkod, kupongkod, coupon, kupong',
  store: 'store, butik, store name, butiksnamn, shop, merchant, name, namn',
  description: 'description, beskrivning, erbjudande, offer, title, rubrik',
  discount: 'discount, rabatt, value, värde',
  terms: 'terms, villkor, conditions',
  starts:
    'starts, starts at, start, start date, valid from, from, startdatum, giltig från, giltig from, gäller från, från',
  expires:
    'expires, expires at, expiry, expiry date, expiration, expiration date, end date, ends, valid to, valid until, ' +
    'giltig till, giltig tom, giltig till och med, gäller till, gäller tom, slutdatum, utgår, går ut, utgångsdatum, ' +
    'sista dag, sista datum, till',
};

export type Column = keyof typeof HEADINGS;

export interface Header {
  positions: Partial<Record<Column, number>>;
  width: number;
  ignored: string[];
}

/** 'Giltig t.o.m.', 'giltig_tom' and 'GiltigTom (datum)' are one heading. */
function headingKey(text: string): string {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replace(/\(.*?\)|[^a-z0-9]/g, '');
}

const KEYS = Object.entries(HEADINGS).map(([column, list]) => ({
  column: column as Column,
  keys: list.split(',').map(headingKey),
}));

/** Undefined unless the row names both a domain and a code column. */
export function readHeader(cells: string[], row: number): Header | undefined {
  const present = cells.map(headingKey);
  const positions: Header['positions'] = {};
  for (const { column, keys } of KEYS) {
    const key = keys.find((candidate) => present.includes(candidate));
    if (key !== undefined) positions[column] = present.indexOf(key);
  }
  if (positions.domain === undefined || positions.code === undefined) return undefined;

  const used = Object.values(positions);
  const twice = used.find((position) => present.lastIndexOf(present[position] ?? '') !== position);
  if (twice !== undefined) throw new Unreadable(FILE_PROBLEMS.twoColumns(cells[twice] ?? ''), row);
  const ignored = cells.filter((cell, position) => cell.trim() !== '' && !used.includes(position));
  return { positions, width: cells.findLastIndex((cell) => cell.trim() !== '') + 1, ignored };
}
