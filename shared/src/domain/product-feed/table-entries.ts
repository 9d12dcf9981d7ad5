import Papa from 'papaparse';
import { attributeName, UnreadableFeed, type Entry } from './entry.ts';

const DELIMITERS = ['\t', ',', ';', '|'];
const NEEDED = ['gtin', 'link', 'price'];
const MAX_ROWS_ABOVE_HEADER = 20;

function findHeader(lines: string[]): { names: string[]; delimiter: string; index: number } {
  for (const [index, line] of lines.slice(0, MAX_ROWS_ABOVE_HEADER + 1).entries()) {
    for (const delimiter of DELIMITERS) {
      const names = (Papa.parse<string[]>(line, { delimiter }).data[0] ?? []).map(attributeName);
      if (NEEDED.every((name) => names.includes(name))) return { names, delimiter, index };
    }
  }
  throw new UnreadableFeed('noHeader');
}

function readRows(lines: string[], delimiter: string): string[][] {
  const text = lines.join('\n').replace(new RegExp(`(?<=[${delimiter}]) +(?=")`, 'g'), '');
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  if (errors.length === 0) return data;
  // Between tabs a quote is often just an inch sign.
  if (delimiter === '\t') return lines.map((line) => line.split('\t'));
  throw new UnreadableFeed('openQuote');
}

export function readTableEntries(text: string): Entry[] {
  const lines = text.split('\n');
  const { names, delimiter, index } = findHeader(lines);
  return readRows(lines.slice(index + 1), delimiter).flatMap((cells, row) => {
    if (cells.every((cell) => cell.trim() === '')) return [];
    // A stray delimiter has moved the cells, and none of them can be trusted.
    const isShifted = cells.slice(names.length).some((cell) => cell.trim() !== '');
    const fields = Object.fromEntries(names.map((name, column) => [name, cells[column]?.trim()]));
    return { place: index + row + 2, fields: isShifted ? {} : fields };
  });
}
