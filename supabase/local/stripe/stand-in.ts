import { PRODUCT } from '@sparven/shared/domain/product-config';
import { planOfPrice } from '../../functions/_shared/billing/prices.ts';
import type { FunctionEnv, LocalOverrides } from '../../functions/_shared/handler.ts';
import { planName } from '../../functions/_shared/mail/letters.ts';
import { FUNCTIONS_PATH } from '../functions.ts';
import { actionsOf } from './actions.ts';
import { answerApi } from './api.ts';
import { Bank } from './bank.ts';
import { loadBooks, newId, saveBooks } from './books.ts';
import { sessionPage } from './page.ts';
import { createWebhooks } from './webhooks.ts';

const PAGES_PATH = '/test-payment';

export interface StripeStandIn {
  address: LocalOverrides['stripeStandIn'];
  env: FunctionEnv;
  respond(request: Request): Promise<Response> | undefined;
  idle(): Promise<void>;
}

/** Enough of Stripe for the real SDK to sell a subscription against, with pages that say they are a test. */
export function createStripeStandIn(settings: { apiUrl: string; dataDir: string; given: FunctionEnv }): StripeStandIn {
  const { apiUrl, dataDir, given } = settings;
  const env = { STRIPE_SECRET_KEY: newId('sk'), STRIPE_WEBHOOK_SECRET: given.STRIPE_WEBHOOK_SECRET ?? newId('whsec') };
  const { announce, idle } = createWebhooks(`${apiUrl}${FUNCTIONS_PATH}/stripe-webhook`, env.STRIPE_WEBHOOK_SECRET);
  const amountOf = (price: string): number => PRODUCT.plans[planOfPrice(given, price) ?? 'premium'].price * 100;
  const bank = new Bank({ books: loadBooks(dataDir), amountOf, announce });

  async function serveApi(request: Request): Promise<Response> {
    if (request.headers.get('authorization') !== `Bearer ${env.STRIPE_SECRET_KEY}`)
      return Response.json({ error: { message: 'Wrong key' } }, { status: 401 });
    const reply = await answerApi(request, bank, apiUrl + PAGES_PATH);
    if (request.method !== 'GET') saveBooks(dataDir, bank.books);
    return reply;
  }

  async function servePage(request: Request, id: string): Promise<Response> {
    const session = bank.books.sessions.find((each) => each.id === id);
    if (!session) return new Response('No such test payment', { status: 404 });
    if (request.method !== 'POST') {
      const page = sessionPage(session, bank, (price) => planName(planOfPrice(given, price)));
      return new Response(page, {
        headers: { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' },
      });
    }
    const asked = new URLSearchParams(await request.text()).get('action');
    const act = Object.entries(actionsOf(session, bank)).find(([name]) => name === asked)?.[1];
    act?.();
    if (act && session.kind !== 'portal') session.status = 'complete';
    saveBooks(dataDir, bank.books);
    await idle();
    return Response.redirect(session.status === 'complete' ? session.doneUrl : session.url, 303);
  }

  return {
    address: { host: '127.0.0.1', port: new URL(apiUrl).port, protocol: 'http' },
    env,
    idle,
    respond(request) {
      const { pathname } = new URL(request.url);
      if (pathname.startsWith('/v1/')) return serveApi(request);
      return pathname.startsWith(`${PAGES_PATH}/`)
        ? servePage(request, pathname.slice(PAGES_PATH.length + 1))
        : undefined;
    },
  };
}
