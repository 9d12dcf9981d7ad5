// Finds what to click to bring out a code field that is folded away or not yet there.
import type { Cell } from './cells.ts';
import { controlAround, controlsIn, hasWords, leadsElsewhere, mayPay, nameOf } from './controls.ts';
import { closest, contains, ENTRY, isShown, lineage, queryAll, queryHint, spokenName } from './dom.ts';
import { isInItem } from './items.ts';
import type { Page } from './page.ts';
import { fold, says, saysOnly, strip } from './vocabulary/index.ts';

const MAX_INVITATION_LENGTH = 110;

function invites(folded: string): boolean {
  if (folded.length > MAX_INVITATION_LENGTH || /\d\s?%/.test(folded)) return false;
  if (says(folded, 'otherField', 'remove', 'rejected', 'failed', 'accepted', 'conflict')) return false;
  const rest = strip(folded, 'giftCard');
  return says(rest, 'code', 'voucher') || (says(rest, 'discount') && says(rest, 'anyCode', 'apply'));
}

function isSafe(page: Page, control: HTMLElement): boolean {
  const name = nameOf(control);
  if (leadsElsewhere(control) || says(name, 'remove') || control.querySelector(ENTRY) || !isShown(control))
    return false;
  if (closest(control, 'nav, footer') || isInItem(page, control)) return false;
  return name.length <= MAX_INVITATION_LENGTH * 2 && !mayPay(control);
}

/** The one control that stands by the text, as in 'Have a code? Click here'. */
function controlBeside(page: Page, element: Element): HTMLElement | undefined {
  for (const container of lineage(element, 3)) {
    const text = page.text.textOf(container);
    if (text.length > MAX_INVITATION_LENGTH * 1.5 || says(fold(text), 'total', 'toPay', 'subtotal') || /\d/.test(text))
      return undefined;
    const controls = controlsIn(container).filter(isShown);
    const [only] = controls;
    // A bare icon by a code's name is as likely to remove it.
    if (only)
      return controls.length === 1 &&
        (hasWords(nameOf(only)) || only.matches('[aria-expanded]') || /\+/.test(nameOf(only)))
        ? only
        : undefined;
  }
  return undefined;
}

function openerAt(page: Page, cell: Cell, hidden: HTMLInputElement[]): HTMLElement | undefined {
  const element = page.text.elementAt(cell) as HTMLElement;
  const isHeading = saysOnly(cell.folded, 'discount');
  if (!isHeading && !invites(cell.folded)) return undefined;
  const control = controlAround(element) ?? controlBeside(page, element);
  if (isHeading)
    return control && (says(nameOf(control), 'apply') || control.matches('[aria-expanded="false"], summary'))
      ? control
      : undefined;
  if (control) return control;
  // Plain text and tick boxes are clicked only when they stand right by a hidden code field.
  const isByField = lineage(element, 3).some(
    (container) => queryAll(container, ENTRY).length === 1 && hidden.some((field) => contains(container, field)),
  );
  return isByField ? element : undefined;
}

function foldsOut(page: Page, field: Element): HTMLElement[] {
  return lineage(field).flatMap((container) => [
    ...(container.matches('details:not([open])') ? container.querySelectorAll<HTMLElement>(':scope > summary') : []),
    ...(container.id && !isShown(container)
      ? queryAll(page.document, `[aria-controls="${CSS.escape(container.id)}"]`)
      : []),
  ]);
}

/** The likeliest first. `hidden` holds the code fields that are on the page but not shown. */
export function findOpeners(page: Page, hidden: HTMLInputElement[]): HTMLElement[] {
  const byText = page.cells.flatMap((cell) => (cell.amount ? [] : (openerAt(page, cell, hidden) ?? [])));
  const byName = queryAll(page.document, 'button[aria-label]').filter((button) => invites(fold(spokenName(button))));
  const isOpen = (control: Element): boolean => control.matches('[aria-expanded="true"], details[open] > summary');
  const worded = [...byText, ...byName].filter((control) => !isOpen(control));
  // A closed cart drawer also folds out, but only words about codes make it worth opening.
  const structural = hidden
    .flatMap((field) => foldsOut(page, field))
    .filter((control) => control.localName === 'summary' || worded.includes(control));
  return [...new Set([...queryHint(page.document, page.hint.opener), ...structural, ...worded])].filter((control) =>
    isSafe(page, control),
  );
}
