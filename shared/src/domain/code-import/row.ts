import { cleanCode, MAX_CODE_LENGTH } from '../codes.ts';
import { toStoreDomain } from '../site.ts';
import type { Column, Header } from './columns.ts';
import { MAX_LENGTHS } from './limits.ts';
import { quoted, Unreadable } from './problem.ts';

/** A type and not an interface, so that it counts as JSON. Dates are ISO times with an offset. */
export type ImportedCode = {
  domain: string;
  store: string | null;
  code: string;
  description: string | null;
  discount: string | null;
  terms: string | null;
  starts: string | null;
  expires: string | null;
};

export type Cells = (column: Column) => string;
export type DateReader = (text: string, edge: 'start' | 'end') => string | null;

/** All but the joiner that emoji are made with. */
const INVISIBLE = /(?!\u200d)\p{Cf}/gu;
const ROUNDED_NUMBER = /^\d([.,]\d+)?E\+\d+$/i;
const SPREADSHEET_ERROR = /^#(N\/A|REF!|NAME\?|VALUE!|SAKNAS!|REFERENS!|NAMN\?|VÄRDEFEL!|#+)$/;

/** Undoes the two ways to keep a spreadsheet from reading text as a number or formula: ="007" and '007. */
function plainText(cell: string): string {
  const text = cell
    .normalize('NFC')
    .replace(INVISIBLE, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return text
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=[=+@-]|\d+$)/, '')
    .trim();
}

export function cellsOf(cells: string[], { positions }: Header): Cells {
  return (column) => plainText(cells[positions[column] ?? -1] ?? '');
}

function readDomain(text: string): string {
  if (text === '') throw new Unreadable('The domain is missing.');
  const domain = toStoreDomain(text);
  if (domain === null) throw new Unreadable(`${quoted(text)} is not one shop's domain, such as example.se.`);
  return domain;
}

function withinLength(text: string, what: string, limit: number): string {
  if (text.length > limit)
    throw new Unreadable(`The ${what} has ${text.length} characters, and the limit is ${limit}.`);
  return text;
}

function readCode(text: string): string {
  if (text === '') throw new Unreadable('The code is missing.');
  if (ROUNDED_NUMBER.test(text) || SPREADSHEET_ERROR.test(text)) {
    throw new Unreadable(
      `A spreadsheet has turned the code into ${quoted(text)}. Format the column as text and type it again.`,
    );
  }
  return withinLength(text, 'code', MAX_CODE_LENGTH);
}

export function readRow(cell: Cells, readDate: DateReader): ImportedCode {
  const optional = (column: keyof typeof MAX_LENGTHS): string | null =>
    withinLength(cell(column), `${column} text`, MAX_LENGTHS[column]) || null;
  const code: ImportedCode = {
    domain: readDomain(cell('domain')),
    store: optional('store'),
    code: readCode(cleanCode(cell('code'))),
    description: optional('description'),
    discount: optional('discount'),
    terms: optional('terms'),
    starts: readDate(cell('starts'), 'start'),
    expires: readDate(cell('expires'), 'end'),
  };
  if (code.starts && code.expires && Date.parse(code.starts) > Date.parse(code.expires)) {
    throw new Unreadable(`The code expires (${cell('expires')}) before it starts (${cell('starts')}).`);
  }
  return code;
}
