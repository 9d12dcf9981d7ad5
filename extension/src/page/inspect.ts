// What the `inspect` command prints about a saved page.
import type { Product } from '@sparven/shared/domain/product/facts';
import { readProduct } from '@sparven/shared/domain/product/read-product';
import { findAdvertisedCodes } from './advertised.ts';
import { findApplyButton } from './apply-button.ts';
import { discountAtRisk, readCheckout } from './checkout.ts';
import { findPayButtons } from './controls.ts';
import { textIn } from './dom.ts';
import { findOpeners } from './opener.ts';
import { isReceipt } from './receipt.ts';
import { selectorOf } from './selector.ts';

export interface Inspection {
  codeField: string | null;
  total: number | null;
  product: Product | null;
}

export function inspect(document: Document): Inspection {
  const { field, hiddenFields, total } = readCheckout(document);
  const codeField = field ?? hiddenFields[0];
  return {
    codeField: codeField ? selectorOf(codeField) : null,
    total,
    product: readProduct(document.documentElement.outerHTML),
  };
}

/** Everything else that a run would go by, for finding out why a shop fails. */
export function explain(document: Document): object {
  const checkout = readCheckout(document);
  const { page, field, hiddenFields, currency, subtotal, shipping, discounts } = checkout;
  const describe = (control: Element | undefined): string | null =>
    control ? `${selectorOf(control)} "${textIn(control, 40)}"` : null;
  const codeField = field ?? hiddenFields[0];
  return {
    ...inspect(document),
    isFieldShown: field !== undefined,
    opener: field ? null : describe(findOpeners(page, hiddenFields)[0]),
    applyButton: describe(codeField && findApplyButton(codeField, page)),
    payButton: describe(findPayButtons(document)[0]),
    currency,
    subtotal,
    shipping,
    discounts: discounts.map(({ remove, ...discount }) => ({ ...discount, remove: describe(remove) })),
    isReceipt: isReceipt(checkout),
    atRisk: discountAtRisk(checkout) ?? null,
    advertised: page.text.text
      .split('\n')
      .flatMap(findAdvertisedCodes)
      .map(({ code }) => code),
  };
}
