// The page's text cut into labels and amounts, the way a receipt is read.
import { findAmounts, type FoundAmount } from '@sparven/shared/domain/amount';
import type { PageText, Span } from './page-text.ts';
import { fold } from './vocabulary/index.ts';

export interface Cell extends Span {
  text: string;
  folded: string;
  /** Counts the page's lines. */
  line: number;
  /** Set when the cell is an amount rather than a label. */
  amount?: FoundAmount;
  inParentheses: boolean;
}

export interface AmountCell extends Cell {
  amount: FoundAmount;
}

export const isAmount = (cell: Cell | undefined): cell is AmountCell => cell?.amount !== undefined;

function isMoney(text: string, amount: FoundAmount): boolean {
  const [before = '', after = ''] = [text[amount.start - 1], text.slice(amount.end, amount.end + 2)];
  // The digits of a code such as SPARA100KR are no amount.
  const inCode = /[\p{Lu}\d]/u.test(before) && /^[-\d]/.test(text[amount.start] ?? '');
  return !inCode && (amount.isMarked || (amount.hasDecimals && !/^(?:[.:/]\d|\p{L})/u.test(after)));
}

export function cellsOf({ text }: PageText): Cell[] {
  const cells: Cell[] = [];
  let [position, line, depth] = [0, 0, 0];
  const addLabels = (end: number): void => {
    for (const [index, part] of text.slice(position, end).split('\n').entries()) {
      if (index > 0) [position, line, depth] = [position + 1, line + 1, 0];
      const label = part.trim();
      const start = position + part.indexOf(label);
      if (/[\p{L}\d]/u.test(label)) {
        cells.push({
          text: label,
          folded: fold(label),
          start,
          end: start + label.length,
          line,
          inParentheses: depth > 0,
        });
      }
      depth = Math.max(0, depth + part.split('(').length - part.split(')').length);
      position += part.length;
    }
  };
  for (const amount of findAmounts(text).filter((each) => isMoney(text, each))) {
    addLabels(amount.start);
    const { start, end } = amount;
    cells.push({ text: text.slice(start, end), folded: '', start, end, line, amount, inParentheses: depth > 0 });
    position = end;
  }
  addLabels(text.length);
  return cells;
}
