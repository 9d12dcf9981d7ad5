import { createCheckout } from '@sparven/shared/client/billing';
import type { PaidPlanId } from '@sparven/shared/domain/plans';
import { PRODUCT } from '@sparven/shared/domain/product-config';
import { callFunction } from '../../../lib/functions.ts';
import { rememberMailLanguage } from '../../../lib/mail-language.ts';

export async function startCheckout(plan: PaidPlanId): Promise<{ url: string }> {
  await rememberMailLanguage();
  return createCheckout(callFunction, PRODUCT.plans[plan].priceId);
}
