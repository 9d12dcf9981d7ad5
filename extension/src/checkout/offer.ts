// Decides what the panel shows before a run.
import { codeKey } from '@sparven/shared/domain/codes';
import { findApplyButton, ownFormOf } from '../page/apply-button.ts';
import { discountAtRisk, type Checkout } from '../page/checkout.ts';
import { findPayButtons } from '../page/controls.ts';
import { findOpeners } from '../page/opener.ts';
import { mayPlaceOrder } from '../page/order-form.ts';
import type { Candidate } from '../run/candidate.ts';
import { rankCandidates } from '../run/rank.ts';
import { MAX_CANDIDATES } from '../run/search.ts';
import type { Diagnosis, Obstacle, PanelView } from '../run/view.ts';
import { isShopifyCart } from './shopify-till.ts';
import { codesOf } from './sight.ts';

export function diagnose(checkout: Checkout): Omit<Diagnosis, 'ending'> {
  const { field, page, hiddenFields, total } = checkout;
  return {
    field: field !== undefined,
    opener: !field && findOpeners(page, hiddenFields).length > 0,
    button: field !== undefined && (findApplyButton(field, page) ?? ownFormOf(field)) !== undefined,
    total: total !== null,
    platform: isShopifyCart() ? 'shopify' : null,
  };
}

export function obstacleAt(checkout: Checkout): Obstacle | null {
  const { field, opener, button, total, platform } = diagnose(checkout);
  // Some shops take the field away for as long as a code is applied.
  const makesRoom = checkout.discounts.some(({ kind, remove }) => kind === 'code' && remove);
  if (!platform && !field && !opener && !makesRoom) return 'no-field';
  if (checkout.page.hint.off) return 'switched-off';
  if (platform) return checkout.total || checkout.subtotal ? null : 'no-field';
  // A button may appear only once something is typed, but an order form is not typed in on that hope.
  const form = checkout.field?.form;
  if (form && !button && !makesRoom && mayPlaceOrder(form, checkout.field)) return 'no-safe-button';
  return total ? null : 'no-total';
}

/** Unless the shopper asked, the panel keeps away from pages that are not a checkout. */
export function offerFor(checkout: Checkout, candidates: Candidate[], { isAsked = false } = {}): PanelView | null {
  const own = codesOf(checkout);
  const others = candidates.filter(({ code }) => !own.some((each) => codeKey(each) === codeKey(code)));
  const codes = rankCandidates(others, Date.now(), checkout.total ?? undefined).slice(0, MAX_CANDIDATES);
  if (codes.length === 0 || checkout.total === 0) return null;
  const obstacle = obstacleAt(checkout);
  if (obstacle === null)
    return { state: 'offer', codes, own, atRisk: isShopifyCart() ? undefined : discountAtRisk(checkout) };
  const isCheckout = checkout.total !== null || (checkout.field !== undefined && findPayButtons(document).length > 0);
  return obstacle !== 'no-field' && (isAsked || isCheckout) ? { state: 'blocked', codes, obstacle } : null;
}
