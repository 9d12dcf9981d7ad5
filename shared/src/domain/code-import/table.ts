import Papa from 'papaparse';
import { readHeader, type Header } from './columns.ts';
import { MAX_IMPORT_ROWS } from './limits.ts';
import { Unreadable } from './problem.ts';

export interface TableRow {
  row: number;
  cells: string[];
}

export interface Table {
  header: Header;
  delimiter: string;
  rows: TableRow[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_ROWS_ABOVE_HEADER = 50;

const isBlank = (cells: string[]): boolean => cells.every((cell) => cell.trim() === '');

/** The delimiter is the one that makes a header of some row, which title rows and commas in texts cannot mislead. */
function findHeader(lines: string[]): { header: Header; delimiter: string; index: number } {
  for (const [index, line] of lines.entries()) {
    for (const delimiter of DELIMITERS) {
      const header = readHeader(Papa.parse<string[]>(line, { delimiter }).data[0] ?? [], index + 1);
      if (header) return { header, delimiter, index };
    }
  }
  throw new Unreadable(
    'No row names the columns. The file needs the headings "domain" and "code", or "Domän" and "Rabattkod".',
  );
}

/** A quote opens a cell also after the space that people type behind a delimiter. */
function withoutSpaceBeforeQuotes(text: string, delimiter: string): string {
  const cell = new RegExp(`(?<=^|[\\n${delimiter}]) *("[^"]*(?:""[^"]*)*")`, 'g');
  return text.includes(' "') ? text.replace(cell, '$1') : text;
}

/** The rows under the header, without empty ones and repeats of the header. */
export function readTable(text: string): Table {
  if (text.trim() === '') throw new Unreadable('The file is empty.');
  const top = text.split('\n', MAX_ROWS_ABOVE_HEADER + 1);
  const { header, delimiter, index } = findHeader(top);
  const start = top.slice(0, index).reduce((length, line) => length + line.length + 1, 0);

  const rows: TableRow[] = [];
  let headings: string | undefined;
  let row = index;
  Papa.parse<string[]>(withoutSpaceBeforeQuotes(text.slice(start), delimiter), {
    delimiter,
    newline: '\n',
    step({ data: cells, errors }) {
      row += 1;
      if (errors.length > 0) throw new Unreadable('A quotation mark is not closed, or has text right after it.', row);
      const joined = cells.join().replace('\ufeff', '');
      headings ??= joined;
      if (joined !== headings && !isBlank(cells)) rows.push({ row, cells });
      if (rows.length > MAX_IMPORT_ROWS) {
        throw new Unreadable(`The file has more than ${MAX_IMPORT_ROWS.toLocaleString('en')} rows. Split it.`);
      }
    },
  });
  return { header, delimiter, rows };
}
