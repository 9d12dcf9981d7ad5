import Stripe from 'stripe';
import { settleCustomer } from '../_shared/billing/settle.ts';
import type { FunctionEnv } from '../_shared/handler.ts';
import { sendMailSoon } from '../_shared/mail/send.ts';

const answer = (status: number, message: string): Response => Response.json({ message }, { status });

async function verifiedEvent(request: Request, secret: string): Promise<Stripe.Event | undefined> {
  const signature = request.headers.get('stripe-signature') ?? '';
  const crypto = Stripe.createSubtleCryptoProvider();
  const body = await request.text();
  return Stripe.webhooks.constructEventAsync(body, signature, secret, undefined, crypto).catch(() => undefined);
}

/** An event says only which customer to look at. A failure answers 503, and Stripe then sends the event again. */
export async function handler(request: Request, env: FunctionEnv): Promise<Response> {
  if (request.method !== 'POST') return answer(405, 'Use POST');
  if (!env.STRIPE_WEBHOOK_SECRET) return answer(503, 'Payments are not set up');
  const event = await verifiedEvent(request, env.STRIPE_WEBHOOK_SECRET);
  if (!event) return answer(400, 'The signature is wrong or too old');

  const { customer } = event.data.object as { customer?: unknown };
  if (typeof customer !== 'string') return answer(200, 'Ignored');
  try {
    await settleCustomer(env, customer);
  } catch (error) {
    console.error(`The event ${event.id} could not be handled:`, error);
    return answer(503, 'Try again later');
  }
  await sendMailSoon(env);
  return answer(200, 'Received');
}
