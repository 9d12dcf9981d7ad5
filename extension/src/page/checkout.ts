// All that the page says about the cart, read at one moment.
import { shownCurrencyOf } from '@sparven/shared/domain/currency';
import type { StoreHint } from '@sparven/shared/domain/hint';
import { findCodeFields, ownContainers } from './code-field.ts';
import { codeIn } from './code-name.ts';
import { controlsIn, nameOf } from './controls.ts';
import { findDiscounts, type Discount } from './discounts.ts';
import { isShown } from './dom.ts';
import { readPage, type Page } from './page.ts';
import { findReplies } from './replies.ts';
import { readSummary, type Summary } from './summary.ts';
import { findTotal, wordingOf } from './total.ts';
import { says } from './vocabulary/index.ts';

export interface Checkout extends Summary {
  page: Page;
  /** The shown code field. */
  field?: HTMLInputElement;
  hiddenFields: HTMLInputElement[];
  total: number | null;
  /** Tells the total's row from others that could be taken for it. */
  totalWording: string;
  currency: string | null;
  discounts: Discount[];
  /** What the total falls short of the subtotal and shipping. */
  shortfall: number | null;
}

/** Some shops keep the applied code in the field, and turn the button into one that cancels it. */
function heldInField(field: HTMLInputElement | undefined): Discount | undefined {
  if (!field?.value.trim()) return undefined;
  const controls = ownContainers(field).slice(0, 3).flatMap(controlsIn).filter(isShown);
  const cancel = controls.find((control) => says(nameOf(control), 'remove') || /\bcancel\b/.test(control.className));
  const isLocked = field.disabled || field.readOnly || !controls.some((control) => says(nameOf(control), 'apply'));
  return cancel && isLocked
    ? { kind: 'code', label: field.value, code: field.value.trim(), amount: null, remove: cancel }
    : undefined;
}

/** A discount row may say only 'Discount', with the code in the field or in a line such as 'SAVE10 is applied'. */
function withNames(
  page: Page,
  discounts: Discount[],
  field: HTMLInputElement | undefined,
  atStart: boolean,
): Discount[] {
  const inField = heldInField(field);
  if (inField) {
    const twin = discounts.find(({ code }) => code?.toUpperCase() === inField.code?.toUpperCase());
    return [...discounts.filter((each) => each !== twin), { ...inField, amount: twin?.amount ?? null }];
  }
  const unnamed = discounts.filter(({ kind }) => kind === 'unnamed');
  if (!atStart || unnamed.length !== 1 || discounts.some(({ kind }) => kind === 'code')) return discounts;
  const confirmations = findReplies(page, '', field).filter(({ said }) => said === 'accepted');
  const named = codeIn(confirmations.map(({ text }) => text));
  const code = named && named === named.toUpperCase() ? named : field?.defaultValue.trim();
  return code ? discounts.map((each) => (each === unnamed[0] ? { ...each, kind: 'code', code } : each)) : discounts;
}

/** `tried` is null until a run has begun. */
export function readCheckout(document: Document, hint: StoreHint = {}, tried: string[] | null = null): Checkout {
  const shown = readPage(document, hint);
  const fields = findCodeFields(shown);
  const field = fields.find(isShown);
  const shownTotal = findTotal(shown);
  // On a phone the whole summary is often folded away.
  const page = shownTotal ? shown : readPage(document, hint, { withHidden: true });
  const total = shownTotal ?? findTotal(page);
  const summary = total ? readSummary(page, total) : { subtotal: null, shipping: null };
  const minor = total?.value.amount.minor ?? null;
  const shortfall =
    minor !== null && summary.subtotal !== null ? summary.subtotal + (summary.shipping ?? 0) - minor : null;
  const discounts = findDiscounts(total ? page : shown, { total, field, tried: tried ?? [], shortfall });
  const whereabouts = { language: document.documentElement.lang, hostname: document.location.hostname };
  return {
    page: shown,
    field,
    hiddenFields: fields.filter((each) => !isShown(each)),
    total: minor,
    totalWording: total ? wordingOf(page, total) : '',
    currency: total ? shownCurrencyOf(total.value.amount.sign, whereabouts) : null,
    ...summary,
    discounts: withNames(shown, discounts, field ?? fields[0], tried === null),
    shortfall,
  };
}

/** A rounded öre is no discount. */
const ROUNDING = 100;

/** The label of a discount that trying codes could lose for good, because its code cannot be read. */
export function discountAtRisk({
  discounts,
  shortfall,
}: Pick<Checkout, 'discounts' | 'shortfall'>): string | undefined {
  const hasCode = discounts.some(({ kind }) => kind === 'code');
  // Beside named codes, a row without a control is their sum.
  const unnamed = discounts.find(({ kind, remove }) => kind === 'unnamed' && (remove || !hasCode));
  if (unnamed) return unnamed.label;
  return discounts.length === 0 && (shortfall ?? 0) > ROUNDING ? '' : undefined;
}
