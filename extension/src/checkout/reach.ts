// Gets to the controls that a step needs.
import { findApplyButton, ownFormOf } from '../page/apply-button.ts';
import type { Checkout } from '../page/checkout.ts';
import { findCodeFields } from '../page/code-field.ts';
import { isDisabled } from '../page/controls.ts';
import { isShown } from '../page/dom.ts';
import { findOpeners } from '../page/opener.ts';
import type { Senses } from './answer.ts';
import { click, type } from './hands.ts';

const MAX_OPENERS = 3;
const OPENING_MS = 2500;
const ENABLING_MS = 2000;

/** Sends what has been typed. False when that would have submitted the order. */
export type Send = () => boolean;

export async function openField(
  { field, page, hiddenFields }: Checkout,
  { changes }: Senses,
): Promise<HTMLInputElement | undefined> {
  if (field) return field;
  for (const opener of findOpeners(page, hiddenFields).slice(0, MAX_OPENERS)) {
    click(opener);
    const opened = await changes.until(() => findCodeFields(page).find(isShown), OPENING_MS);
    if (opened) return opened;
  }
  return undefined;
}

/** Types the code, and waits until the shop is ready to take it. */
export async function typeCode(
  opened: HTMLInputElement,
  code: string,
  { changes, setting }: Senses,
): Promise<Send | undefined> {
  const scope = { document, hint: setting.hint };
  const isUsable = (field: HTMLInputElement): boolean => !field.disabled && !field.readOnly;
  let typedIn: HTMLInputElement | undefined;
  return changes.until((): Send | undefined => {
    // A shop that redraws its form while we wait gets the code again.
    const field = opened.isConnected ? opened : findCodeFields(scope).find(isShown);
    if (!field || !isUsable(field)) return undefined;
    if (field !== typedIn) type((typedIn = field), code);
    const button = findApplyButton(field, scope);
    if (button) return isShown(button) && !isDisabled(button) ? () => click(button, field) : undefined;
    const form = ownFormOf(field);
    return form && (() => (form.requestSubmit(), true));
  }, ENABLING_MS);
}
