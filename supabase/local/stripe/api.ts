// The calls of Stripe's API that the functions make.
import type { Bank } from './bank.ts';
import { newId, type Session } from './books.ts';

interface Call {
  bank: Bank;
  /** The id in the path. */
  id: string;
  field(name: string): string;
  pagesUrl: string;
}

class ApiError extends Error {
  readonly code: string;

  constructor(code: string) {
    super(`The test payment service refused the call: ${code}`);
    this.code = code;
  }
}

const list = (data: object[]): object => ({ object: 'list', has_more: false, data });

function find<Item extends { id: string }>(items: Item[], id: string): Item {
  const item = items.find((each) => each.id === id);
  if (!item) throw new ApiError('resource_missing');
  return item;
}

const ofCustomer = <Item extends { customer: string }>(items: Item[], { field }: Call): Item[] =>
  items.filter(({ customer }) => customer === field('customer'));

function openSession(call: Call, page: Pick<Session, 'kind' | 'price' | 'doneUrl' | 'backUrl'>): Session {
  const { books } = call.bank;
  const id = newId(page.kind === 'checkout' ? 'cs' : 'bps');
  const customer = find(books.customers, call.field('customer')).id;
  const session: Session = {
    id,
    url: `${call.pagesUrl}/${id}`,
    customer,
    status: 'open',
    locale: call.field('locale'),
    ...page,
  };
  books.sessions.unshift(session);
  return session;
}

const ROUTES: Record<string, (call: Call) => object> = {
  'POST customers': ({ bank, field }) => {
    const customer = { id: newId('cus'), email: field('email') };
    bank.books.customers.unshift(customer);
    return customer;
  },
  'DELETE customers/ID': ({ bank, id }) => {
    const { customers, subscriptions } = bank.books;
    customers.splice(customers.indexOf(find(customers, id)), 1);
    for (const each of subscriptions) if (each.customer === id) bank.update(each, { status: 'canceled' });
    return { id, deleted: true };
  },
  'POST checkout/sessions': (call) =>
    openSession(call, {
      kind: 'checkout',
      price: call.field('line_items[0][price]'),
      doneUrl: call.field('success_url'),
      backUrl: call.field('cancel_url'),
    }),
  'GET checkout/sessions': (call) =>
    list(
      ofCustomer(call.bank.books.sessions, call).filter(({ kind, status }) => kind === 'checkout' && status === 'open'),
    ),
  'POST checkout/sessions/ID/expire': ({ bank, id }) =>
    Object.assign(find(bank.books.sessions, id), { status: 'expired' }),
  'POST billing_portal/sessions': (call) =>
    openSession(call, {
      kind: call.field('flow_data[type]') ? 'change' : 'portal',
      price: call.field('flow_data[subscription_update_confirm][items][0][price]'),
      doneUrl: call.field('flow_data[after_completion][redirect][return_url]'),
      backUrl: call.field('return_url'),
    }),
  'GET subscriptions': (call) => list(ofCustomer(call.bank.books.subscriptions, call)),
  'GET subscriptions/ID': ({ bank, id }) => find(bank.books.subscriptions, id),
  'DELETE subscriptions/ID': ({ bank, id }) => {
    const subscription = find(bank.books.subscriptions, id);
    if (subscription.status === 'canceled') throw new ApiError('resource_missing');
    return bank.update(subscription, { status: 'canceled' });
  },
  'GET charges': (call) => list(ofCustomer(call.bank.books.charges, call)),
  'GET charges/ID': ({ bank, id }) => find(bank.books.charges, id),
  'GET invoice_payments': ({ bank, field }) =>
    list(bank.books.invoicePayments.filter(({ invoice }) => invoice === field('invoice'))),
  'POST refunds': ({ bank, field }) => {
    const charge = find(bank.books.charges, field('charge'));
    const amount = Number(field('amount'));
    if (charge.refunded) throw new ApiError('charge_already_refunded');
    if (!(amount > 0 && amount <= charge.amount - charge.amount_refunded)) throw new ApiError('amount_too_large');
    bank.refund(charge, amount);
    return { id: newId('re'), amount, status: 'succeeded' };
  },
};

export async function answerApi(request: Request, bank: Bank, pagesUrl: string): Promise<Response> {
  const url = new URL(request.url);
  const fields = request.method === 'POST' ? new URLSearchParams(await request.text()) : url.searchParams;
  const id = /[a-z]+_test_\w+/.exec(url.pathname)?.[0] ?? '';
  const route = ROUTES[`${request.method} ${url.pathname.replace('/v1/', '').replace(id, id && 'ID')}`];
  const key = request.headers.get('idempotency-key');
  try {
    if (!route) throw new ApiError('resource_missing');
    const run = (): object => route({ bank, id, field: (name) => fields.get(name) ?? '', pagesUrl });
    return Response.json(key ? (bank.books.replies[key] ??= structuredClone(run())) : run());
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const { code, message } = error;
    const status = code === 'resource_missing' ? 404 : 400;
    return Response.json({ error: { type: 'invalid_request_error', code, message } }, { status });
  }
}
