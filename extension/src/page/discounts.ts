// Reads the discounts that the cart holds: their codes, amounts and remove controls.
import { codeKey } from '@sparven/shared/domain/codes';
import { findAdvertisedCodes } from './advertised.ts';
import type { Cell } from './cells.ts';
import { codeIn, looksLikeCode, mentionedCode } from './code-name.ts';
import { nameOf } from './controls.ts';
import { hintedRows, rowAround, type DiscountRow } from './discount-rows.ts';
import { attributeWords, closest, contains, lineage } from './dom.ts';
import { isInItem } from './items.ts';
import type { Page } from './page.ts';
import { NOTICE, verdictOf } from './replies.ts';
import type { Row } from './rows.ts';
import { SUMMARY_LENGTH } from './total.ts';
import { fold, says, strip } from './vocabulary/index.ts';

export interface Discount {
  /** 'unnamed' may have come from a code that the page does not show. */
  kind: 'code' | 'unnamed' | 'automatic' | 'gift-card';
  label: string;
  code?: string;
  amount: number | null;
  remove?: HTMLElement;
}

export interface Surroundings {
  total?: Row;
  field?: Element;
  /** Codes that were not on the page until they were tried, so that a row with one is that code's row. */
  tried: string[];
  /** What the total falls short of the subtotal and shipping, when the page shows both. */
  shortfall: number | null;
}

const MAX_LABEL_LENGTH = 100;
const MAX_WORDS_WITHOUT_MINUS = 6;

/** A chip's text: one code, and at most its value or 'applied'. Any sentence may have a digit or capitals in it. */
function isBareCode(label: string): boolean {
  const words = label.split(/\s+/).filter((word) => /\p{L}/u.test(word) && !says(fold(word), 'accepted'));
  return words.length === 1 && words.every(looksLikeCode);
}

function isDiscount(
  page: Page,
  row: DiscountRow,
  label: string,
  { shortfall, total }: Surroundings,
  isTried: boolean,
): boolean {
  const { value, remove, element } = row;
  const folded = fold(label);
  const markup = [...lineage(element, 3), ...(remove ? [remove] : [])].map(attributeWords).join(' ');
  const namesCode = says(`${folded} ${remove ? nameOf(remove) : ''}`, 'code', 'voucher', 'anyCode');
  const namesDiscount = namesCode || says(folded, 'discount', 'automatic', 'giftCard');
  if (value?.amount.isNegative) return true;
  if (!value)
    return (
      remove !== undefined &&
      (isTried ||
        namesDiscount ||
        says(markup, 'code', 'voucher', 'discount') ||
        isBareCode(label) ||
        (shortfall ?? 0) > 0)
    );
  // What is left has a plain amount, just as a product has.
  if (isTried) return true;
  if (!remove) {
    const isSummaryRow =
      row.labels.every(({ start }) => start < value.start) && value.start < (total?.label.start ?? Infinity);
    return (
      namesDiscount &&
      isSummaryRow &&
      label.split(' ').length <= MAX_WORDS_WITHOUT_MINUS &&
      !says(folded, 'total', 'subtotal', 'pay')
    );
  }
  const isExplained = shortfall !== null && shortfall >= value.amount.minor * 0.75 && shortfall > 0;
  const leadsWithDiscount = says(folded.split(/[ (:]/)[0] ?? '', 'discount', 'code', 'voucher', 'anyCode');
  return (
    leadsWithDiscount ||
    (isExplained && namesDiscount) ||
    says(markup, 'code', 'voucher') ||
    page.hint.applied !== undefined
  );
}

/** Replies, adverts and products name codes and discounts too. */
function isLookAlike(page: Page, { element, value, remove }: DiscountRow, label: string, code = ''): boolean {
  const verdict = verdictOf(label, code);
  if (verdict && verdict !== 'accepted' && !value?.amount.isNegative) return true;
  const isToast = verdict && closest(element, NOTICE) && !(remove && says(nameOf(remove), 'remove'));
  if (isToast && !value) return true;
  if (
    !value?.amount.isNegative &&
    !(remove && says(nameOf(remove), 'remove')) &&
    findAdvertisedCodes(page.text.textOf(element)).length > 0
  )
    return true;
  return isInItem(page, element);
}

function discountOf(page: Page, row: DiscountRow, around: Surroundings): Discount | undefined {
  const texts = row.labels.map(({ text }) => text);
  const label = [...new Set(texts)].join(' ').replace(/^[\s:[\]()-]+$/, '');
  const tried = mentionedCode(label, around.tried);
  const code = tried ?? codeIn(texts);
  if (!label || (around.total && contains(row.element, page.text.elementAt(around.total.value)))) return undefined;
  if (!isDiscount(page, row, label, around, tried !== undefined) || isLookAlike(page, row, label, code))
    return undefined;
  const folded = fold(label);
  const facts = { label, amount: row.value?.amount.minor ?? null, remove: row.remove };
  if (says(folded, 'giftCard') && !says(strip(folded, 'giftCard'), 'code', 'discount'))
    return { kind: 'gift-card', code: tried, ...facts };
  const isAutomatic = !row.remove && !tried && says(folded, 'automatic') && !says(folded, 'code', 'anyCode');
  // Without a control or a word for it, a lone word by a minus sign is as likely a campaign's name.
  const isNamed =
    code && !isAutomatic && (row.remove || tried || looksLikeCode(code) || says(folded, 'code', 'anyCode', 'discount'));
  if (isNamed) return { kind: 'code', code, ...facts };
  if (!row.remove && !facts.amount) return undefined;
  return { kind: isAutomatic ? 'automatic' : 'unnamed', ...facts };
}

function merge(discounts: Discount[]): Discount[] {
  const merged = new Map<string, Discount>();
  for (const discount of discounts) {
    const key = discount.code ? codeKey(discount.code) : discount.label;
    const earlier = merged.get(key) ?? discount;
    merged.set(key, {
      ...earlier,
      amount: earlier.amount ?? discount.amount,
      remove: earlier.remove ?? discount.remove,
    });
  }
  return [...merged.values()];
}

export function findDiscounts(page: Page, around: Surroundings): Discount[] {
  const centres = [around.total?.label.start, around.field && page.text.spanOf(around.field)?.start].filter(
    (at) => at !== undefined,
  );
  const isWorthReading = (cell: Cell): boolean =>
    !cell.amount &&
    cell.text.length <= MAX_LABEL_LENGTH &&
    (centres.some((centre) => Math.abs(cell.start - centre) < SUMMARY_LENGTH) ||
      mentionedCode(cell.text, around.tried) !== undefined ||
      says(cell.folded, 'code'));
  const rows = new Map<Element, DiscountRow>();
  for (const row of [...hintedRows(page), ...page.cells.filter(isWorthReading).map((cell) => rowAround(page, cell))]) {
    if (row && !rows.has(row.element)) rows.set(row.element, row);
  }
  const found = [...rows.values()].flatMap((row) => {
    const discount = discountOf(page, row, around);
    return discount ? [{ discount, element: row.element }] : [];
  });
  // The table cell with the amount and 'Remove' is part of its row, not a discount of its own.
  const isPartOfAnother = ({ discount: { remove, code }, element }: (typeof found)[number]): boolean =>
    remove !== undefined &&
    code === undefined &&
    found.some(
      (other) => other.element !== element && other.discount.remove === remove && contains(other.element, element),
    );
  return merge(found.filter((each) => !isPartOfAnother(each)).map(({ discount }) => discount));
}
