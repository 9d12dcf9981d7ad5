import { ownContainers } from './code-field.ts';
import { controlsIn, findPayButtons, hasWords, leadsElsewhere, markupOf, mayPay, nameOf } from './controls.ts';
import { attributeWords, contains, isShown, lineage, queryHint, textIn } from './dom.ts';
import { formSubmittedBy, mayPlaceOrder, submitsOnlyCode } from './order-form.ts';
import type { Page } from './page.ts';
import { fold, says, strip } from './vocabulary/index.ts';

const MAX_NAME_LENGTH = 60;
/** How far from the field, in pixels, a button that says little may stand. */
const MAX_GAP = 40;

function isBeside(field: Element, control: Element): boolean {
  const [a, b] = [field.getBoundingClientRect(), control.getBoundingClientRect()];
  const sharesRow = b.top < a.bottom && a.top < b.bottom;
  return sharesRow && b.right > a.right - MAX_GAP * 3 && b.left - a.right < MAX_GAP;
}

function isRuledOut(control: HTMLElement, field: Element): boolean {
  const name = nameOf(control);
  if (mayPay(control) || name.length > MAX_NAME_LENGTH || contains(control, field)) return true;
  if (control.matches('summary, [aria-expanded], [role="tab"], [type="reset"]')) return true;
  if (leadsElsewhere(control) && !says(name, 'apply')) return true;
  if (says(name, 'giftCard', 'otherCode', 'otherField') && !says(strip(name, 'giftCard'), 'code')) return true;
  return (
    says(hasWords(name) ? name : markupOf(control), 'remove', 'close') ||
    /\b(?:info\w*|help|tooltip)\b/.test(hasWords(name) ? '' : markupOf(control))
  );
}

/** 0 for a control that must not be clicked. */
function confidence(control: HTMLElement, field: HTMLInputElement, container: Element): number {
  if (isRuledOut(control, field)) return 0;
  const name = nameOf(control);
  const form = formSubmittedBy(control);
  // What looks like the button may be only its face, inside the real one.
  const isNamedForCodes = says(
    attributeWords(control.closest('button') ?? control),
    'code',
    'voucher',
    'discount',
    'apply',
  );
  const isOwnSubmit = form !== null && form === field.form && !mayPlaceOrder(form, field);
  if (form && !isOwnSubmit && !submitsOnlyCode(control)) {
    // The only submit button of an order form places the order, whatever it is called.
    const submits = [...form.elements].filter((member) => formSubmittedBy(member));
    if (submits.length < 2 && !isNamedForCodes && findPayButtons(field.ownerDocument).length === 0) return 0;
    if (!says(name, 'apply')) return 0;
  }
  const bonus = (isNamedForCodes ? 1 : 0) + (isOwnSubmit ? 1 : 0) + (isBeside(field, control) ? 1 : 0);
  if (says(name, 'apply')) return 3 + bonus;
  if (isOwnSubmit) return 1 + bonus;
  const standsApart = !says(fold(textIn(container)), 'toPay', 'total', 'subtotal');
  const saysLittle = !hasWords(name) || says(name, 'proceed');
  return standsApart && (isNamedForCodes || (saysLittle && isBeside(field, control))) ? bonus : 0;
}

/** The button that sends the field's code, if there is one that is safe to click. */
export function findApplyButton(
  field: HTMLInputElement,
  { document, hint }: Pick<Page, 'document' | 'hint'>,
): HTMLElement | undefined {
  const hinted = queryHint(document, hint.apply).find((control) => isShown(control) && !isRuledOut(control, field));
  if (hinted) return hinted;
  const containers = ownContainers(field);
  for (const container of containers) {
    const best = controlsIn(container)
      .map((control) => ({ control, score: confidence(control, field, container) }))
      .filter(({ score }) => score > 0)
      .map(({ control, score }) => ({ control, score: score + (isShown(control) ? 2 : 0) }))
      .sort((a, b) => b.score - a.score)[0];
    if (best) return best.control;
  }
  // In flat markup the field shares its parent with other fields, and its button is simply the next thing.
  const next = (containers.at(-1) ?? field).nextElementSibling;
  const shared = lineage(field)[containers.length + 1];
  const neighbour = next && shared && controlsIn(shared).find((control) => contains(next, control));
  return neighbour && next.querySelector('input') === null && confidence(neighbour, field, shared) >= 3
    ? neighbour
    : undefined;
}

/** A form that holds nothing but the field can be submitted without a button. */
export function ownFormOf(field: HTMLInputElement): HTMLFormElement | undefined {
  const { form } = field;
  const hasSubmit = form && [...form.elements].some((member) => formSubmittedBy(member));
  return form && !hasSubmit && !mayPlaceOrder(form, field) ? form : undefined;
}
