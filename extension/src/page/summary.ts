import type { Cell } from './cells.ts';
import { isInItem } from './items.ts';
import type { Page } from './page.ts';
import { rowsLabelled, type Row } from './rows.ts';
import { SUMMARY_LENGTH } from './total.ts';
import { says, strip } from './vocabulary/index.ts';

/** The rows that lead up to the total, in minor units. */
export interface Summary {
  subtotal: number | null;
  shipping: number | null;
}

const MAX_SHIPPING_WORDS = 3;

function namesShipping(folded: string): boolean {
  if (!says(folded, 'shipping') || says(folded, 'free', 'discount', 'code', 'toPay', 'subtotal', 'minimum'))
    return false;
  return (strip(folded.replace(/\(.*/, ''), 'shipping').match(/[a-z]+/g) ?? []).length <= MAX_SHIPPING_WORDS;
}

export function readSummary(page: Page, total: Row): Summary {
  const above = page.cells.filter(
    ({ start }) => start < total.label.start && start > total.label.start - SUMMARY_LENGTH * 1.5,
  );
  const last = (isLabel: (folded: string) => boolean): Row | undefined =>
    rowsLabelled(page, isLabel, above).findLast(
      ({ element, value }) => value !== total.value && !value.amount.isNegative && !isInItem(page, element),
    );
  const isFree = (cell: Cell, index: number): boolean =>
    says(cell.folded, 'shipping') &&
    says(`${cell.folded} ${above[index + 1]?.folded ?? ''}`, 'free') &&
    !above[index + 1]?.amount;
  const [free, paid] = [above.findLast(isFree), last(namesShipping)];
  return {
    subtotal:
      last((folded) => says(folded, 'subtotal') && !says(folded, 'automatic', 'discount'))?.value.amount.minor ?? null,
    shipping: free && free.start >= (paid?.label.start ?? 0) ? 0 : (paid?.value.amount.minor ?? null),
  };
}
