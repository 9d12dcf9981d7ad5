import { isAmount, type Cell } from './cells.ts';
import { attributeWords, closest, lineage, queryHint } from './dom.ts';
import { isInItem } from './items.ts';
import type { Page } from './page.ts';
import { rowsLabelled, type Row } from './rows.ts';
import { says, strip } from './vocabulary/index.ts';

/** Rows this close, in characters, are read as one summary. */
export const SUMMARY_LENGTH = 500;
const MIN_SCORE = 0.5;
const MAX_OTHER_WORDS = 4;

/** How surely a label names the amount to pay. 0 when it does not. */
function labelStrength(folded: string): number {
  if (!says(folded, 'toPay', 'total')) return 0;
  const main = folded.replace(/\(.*?(?:\)|$)/g, ' ');
  const qualifies = says(main, 'including', 'ofWhich');
  if (says(main, 'subtotal', 'notTotal', 'automatic', 'giftCard')) return 0;
  if (!qualifies && says(main, 'shipping', 'discount', 'code') && !/\b(?:efter|after|nach)\b/.test(main)) return 0;
  // Some shops show no other total than one before tax.
  if (says(folded, 'excluding') && says(folded, 'tax') && !says(folded, 'including')) return 0.6;
  if (!qualifies && says(main, 'tax')) return 0;
  const otherWords =
    strip(main, 'toPay', 'total', 'including', 'ofWhich', 'excluding', 'tax', 'shipping').match(/[a-z]{2,}/g) ?? [];
  if (otherWords.length > MAX_OTHER_WORDS) return 0;
  return (says(main, 'toPay') ? 3.5 : 2) + (says(folded, 'including') ? 0.5 : 0) - otherWords.length * 0.25;
}

function emphasis({ text, document }: Page, { value }: Row): number {
  const style = getComputedStyle(text.elementAt(value));
  const isLarge = parseFloat(style.fontSize) > parseFloat(getComputedStyle(document.body).fontSize) * 1.1;
  return (Number(style.fontWeight) >= 600 ? 0.4 : 0) + (isLarge ? 0.4 : 0);
}

function setting(page: Page, row: Row): number {
  const own = lineage(page.text.elementAt(row.value), 4).map(attributeWords).join(' ');
  const around = lineage(row.element).map(attributeWords).join(' ');
  return (
    (/\b(?:grand|order|final|payment) total|total (?:due|to pay|amount)|to pay/.test(own) ? 0.75 : 0) +
    (/\bsub ?total\b/.test(attributeWords(row.element)) ? -0.75 : 0) +
    (/\bmini ?(?:cart|basket|bag)\b/.test(around) || closest(row.element, 'nav') ? -1.25 : 0) +
    (isInItem(page, row.element) ? -1.5 : 0) +
    (row.value.amount.minor === 0 ? -1.25 : 0) +
    (row.value.amount.isMarked || row.value.amount.hasDecimals ? 0 : -1)
  );
}

/** A total that is followed by shipping or a discount, and then by another total, was a subtotal. */
function isSuperseded(page: Page, row: Row, rows: Row[]): boolean {
  const adjusts = (cell: Cell): boolean =>
    says(cell.folded, 'shipping', 'discount', 'code', 'giftCard', 'tax') || Boolean(cell.amount?.isNegative);
  return rows.some(
    (later) =>
      later.label.start > row.value.end &&
      later.label.start - row.value.end < SUMMARY_LENGTH &&
      labelStrength(later.label.folded) >= 1.5 &&
      later.value.amount.minor !== row.value.amount.minor &&
      page.cells.some((cell) => cell.start >= row.value.end && cell.end <= later.label.start && adjusts(cell)),
  );
}

function firstAmountIn({ text, cells }: Page, element: Element): Row | undefined {
  const span = text.spanOf(element);
  const value =
    span &&
    cells
      .filter(isAmount)
      .find(({ start, end, inParentheses }) => end > span.start && start < span.end && !inParentheses);
  return value && { label: value, value, element };
}

/** Without a label: the amount on the pay button, or one that the markup calls the total. */
function unlabelledTotal(page: Page): Row | undefined {
  const amounts = page.cells
    .filter(isAmount)
    .map((value) => ({ label: value, value, element: page.text.elementAt(value) }));
  const onPayButton = ({ element }: Row): boolean => {
    const button = closest(element, 'button');
    const label = page.cells
      .filter((cell) => button && page.text.elementAt(cell).closest('button') === button)
      .map(({ folded }) => folded)
      .join(' ');
    return says(label, 'pay') && !says(label, 'notTotal', 'apply');
  };
  const isNamed = ({ element }: Row): boolean =>
    /\b(?:grand|order) total\b/.test(lineage(element, 2).map(attributeWords).join(' '));
  return amounts.findLast(isNamed) ?? amounts.filter(({ element }) => closest(element, 'button')).findLast(onPayButton);
}

/** The words and amounts from a row's label up to its value. They stay the same while the numbers change. */
export function wordingOf({ cells }: Page, { label, value }: Row): string {
  const lead = cells.filter((cell) => cell === label || (cell.start > label.start && cell.start < value.start));
  return lead.map(({ amount, folded }) => (amount ? '#' : folded.replace(/[^a-z]/g, ''))).join(' ');
}

/** The row of the amount to pay. */
export function findTotal(page: Page): Row | undefined {
  const hinted = queryHint(page.document, page.hint.total).flatMap((element) => firstAmountIn(page, element) ?? []);
  if (hinted[0]) return hinted[0];
  const rows = rowsLabelled(page, (folded) => labelStrength(folded) > 0).filter(
    ({ value }) => !value.amount.isNegative,
  );
  const scored = rows.map((row) => ({
    row,
    score:
      labelStrength(row.label.folded) +
      emphasis(page, row) +
      setting(page, row) -
      (isSuperseded(page, row, rows) ? 2.5 : 0),
  }));
  const best = scored.reduce((winner, each) => (each.score >= winner.score ? each : winner), {
    row: undefined as Row | undefined,
    score: MIN_SCORE,
  });
  return best.row ?? unlabelledTotal(page);
}
