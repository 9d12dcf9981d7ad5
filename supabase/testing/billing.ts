import { PRODUCT } from '@sparven/shared/domain/product-config';
import type { Backend } from '../local/backend.ts';
import type { Action } from '../local/stripe/actions.ts';
import type { TestUser } from './clients.ts';

/** Calls a function through supabase-js, as the specification does. */
export async function invoke({ client }: Pick<TestUser, 'client'>, name: string, body?: object) {
  const { data, response } = await client.functions.invoke(name, { body });
  return { status: response?.status, ...(data ?? (await response?.json())) };
}

/** Presses a button on a test payment page, and returns where that led. The webhooks have been answered by then. */
export async function press(url: string, action: Action): Promise<string | null> {
  const reply = await fetch(url, { method: 'POST', body: new URLSearchParams({ action }), redirect: 'manual' });
  return reply.headers.get('location');
}

export async function checkoutUrl(user: TestUser, plan: 'premium' | 'platinum'): Promise<string> {
  return (await invoke(user, 'create-checkout', { priceId: PRODUCT.plans[plan].priceId })).url;
}

export async function inPortal(user: TestUser, action: Action): Promise<void> {
  await press((await invoke(user, 'billing-portal')).url, action);
}

/** Oldest first, without the mail that confirmed the address. */
export function mailTo(backend: Backend, { email }: { email: string }) {
  return backend.mailbox.list(email).toReversed().slice(1);
}
