import { controlsIn, hasWords, leadsElsewhere, mayPay, nameOf, removes } from './controls.ts';
import { contains, ENTRY, isShown, queryAll } from './dom.ts';
import { says } from './vocabulary/index.ts';

const DIALOG =
  'dialog[open], [role="dialog"], [role="alertdialog"], [aria-modal="true"], .modal, [class*="dialog" i], [class*="popup" i]';

/** The shown dialogs that only say or ask something. One with a field in it may be the checkout itself. */
export function findDialogs(document: Document): HTMLElement[] {
  const shown = queryAll(document, DIALOG).filter(
    (dialog) => isShown(dialog) && !queryAll(dialog, ENTRY).some(isShown),
  );
  return shown.filter((dialog) => !shown.some((other) => other !== dialog && contains(other, dialog)));
}

function safeControls(dialog: Element): HTMLElement[] {
  return controlsIn(dialog).filter((control) => isShown(control) && !mayPay(control));
}

export function closeControl(dialog: Element): HTMLElement | undefined {
  const controls = safeControls(dialog).filter(
    (control) => !leadsElsewhere(control) && !says(nameOf(control), 'remove'),
  );
  const isOnlyAnswer = (control: Element): boolean =>
    controls.filter((each) => hasWords(nameOf(each))).length === 1 && says(nameOf(control), 'yes');
  return controls.find(removes) ?? controls.find(isOnlyAnswer);
}

/** The answer that goes on with a removal. */
export function confirmControl(dialog: Element): HTMLElement | undefined {
  return safeControls(dialog).find(
    (control) => says(nameOf(control), 'remove', 'yes') && !says(nameOf(control), 'negation'),
  );
}
