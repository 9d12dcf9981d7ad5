// Cuts the part of the page around the total and the code field into rows that might be discounts.
import { isAmount, type AmountCell, type Cell } from './cells.ts';
import { controlAround, controlsIn, removes } from './controls.ts';
import { contains, ENTRY, isShown, lineage, queryHint } from './dom.ts';
import type { Page } from './page.ts';
import { says } from './vocabulary/index.ts';

export interface DiscountRow {
  element: Element;
  /** The row's text, without its amount and its remove control. */
  labels: Cell[];
  value?: AmountCell;
  remove?: HTMLElement;
}

const MAX_ROW_LENGTH = 170;
const MAX_DEPTH = 7;

/** Null when the element holds more than one row's worth. */
function asRow(page: Page, element: Element): DiscountRow | null {
  const span = page.text.spanOf(element);
  if (!span || span.end - span.start > MAX_ROW_LENGTH || [...element.querySelectorAll(ENTRY)].some(isShown))
    return null;
  const cells = page.cells.filter(({ start, end }) => end > span.start && start < span.end);
  const amounts = cells.filter(isAmount);
  const values = amounts.length > 1 ? amounts.filter(({ inParentheses }) => !inParentheses) : amounts;
  const hinted = queryHint(element, page.hint.remove);
  const removers =
    hinted.length > 0 ? hinted : controlsIn(element).filter((control) => isShown(control) && removes(control));
  if (new Set(values.map(({ text }) => text)).size > 1 || removers.length > 1) return null;
  const [remove] = removers;
  const control = remove && page.text.spanOf(remove);
  const labels = cells.flatMap((cell) => {
    if (cell.amount) return [];
    if (!control || cell.end <= control.start || cell.start >= control.end) return [cell];
    const { text } = page.text;
    const rest =
      `${text.slice(cell.start, Math.max(cell.start, control.start))} ${text.slice(Math.min(cell.end, control.end), cell.end)}`.trim();
    return rest ? [{ ...cell, text: rest }] : [];
  });
  return { element, labels, value: values[0], remove };
}

const isOtherRow = ({ folded }: Cell): boolean =>
  says(folded, 'subtotal', 'total', 'toPay', 'shipping', 'tax', 'pay') && !says(folded, 'discount', 'code', 'free');

/** The largest element around a label that is still one row. */
export function rowAround(page: Page, cell: Cell): DiscountRow | null {
  let row: DiscountRow | null = null;
  const start = page.text.elementAt(cell);
  for (const element of lineage(start, MAX_DEPTH)) {
    const wider = asRow(page, element);
    if (!wider) break;
    const added = wider.labels.filter(
      (label) => label.start !== cell.start && !row?.labels.some(({ start }) => start === label.start),
    );
    if (row && added.length > 0 && (row.remove || added.some(isOtherRow))) break;
    row = wider;
  }
  // A chip can be one button, with the code as its text and 'remove' as its name.
  const chip = controlAround(start);
  if (chip && row?.remove && contains(row.remove, start)) return { ...row, labels: [cell, ...row.labels] };
  return row;
}

export function hintedRows(page: Page): DiscountRow[] {
  return queryHint(page.document, page.hint.applied).flatMap((element) => asRow(page, element) ?? []);
}
