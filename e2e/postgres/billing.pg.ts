// The embedded runtime has one session, so only a real server can show what parallel webhooks and jobs do.
import { afterAll, beforeAll, expect, it } from 'vitest';
import { startProject, type Caller, type Project } from './api-caller.ts';

const AT_ONCE = 8;

let project: Project;
beforeAll(async () => void (project = await startProject()));
afterAll(() => project[Symbol.asyncDispose]());

const inParallel = <Result>(work: (index: number) => Promise<Result>): Promise<Result[]> =>
  Promise.all(Array.from({ length: AT_ONCE }, (_, index) => work(index)));

async function newCustomer(): Promise<Caller> {
  const user = await project.signUp();
  await project.sql`select save_customer(${user.id}, ${user.id})`;
  return user;
}

async function begin({ id }: Caller): Promise<{ ticket: number; refundDue: Record<string, number> | null }> {
  return (await project.sql`select begin_billing_sync(${id}) as sync`)[0]?.sync;
}

/** What the webhook saves after it has read a Premium subscription with this status from Stripe. */
async function finish({ id }: Caller, sync: Awaited<ReturnType<typeof begin>>, status: string): Promise<void> {
  const { sql } = project;
  const now = new Date().toISOString();
  const payment = {
    id: `ch_${id}`,
    amount: 12400,
    refunded: sync.refundDue ? 12400 : 0,
    currency: 'SEK',
    paid_at: now,
  };
  await sql`select finish_billing_sync(${id}, ${sync.ticket}, ${sql.json({ plan: 'premium', status, started_at: now })},
    ${sql.json([payment])}, ${sync.refundDue && sql.json(sync.refundDue)})`;
}

async function stateOf({ id }: Caller): Promise<unknown> {
  const [state] = await project.sql`select subscription_tier as tier,
    array(select kind from private.outbox where user_id = ${id} order by created_at) as mail
    from profiles where user_id = ${id}`;
  return state;
}

it('gives one receipt for a webhook that comes many times at once', async () => {
  const user = await newCustomer();
  await inParallel(async () => finish(user, await begin(user), 'active'));
  expect(await stateOf(user)).toEqual({ tier: 'premium', mail: ['receipt'] });
});

it('lets no slow webhook bring back a plan that a later one has ended', async () => {
  const user = await newCustomer();
  const slow = await inParallel(() => begin(user));
  await finish(user, await begin(user), 'canceled');
  await Promise.all(slow.map((sync) => finish(user, sync, 'active')));
  expect(await stateOf(user)).toMatchObject({ tier: 'basic' });
});

it('makes one withdrawal of many clicks, with one receipt', async () => {
  const user = await newCustomer();
  await finish(user, await begin(user), 'active');
  await inParallel(() => user.request((sql) => sql`select request_withdrawal()`));
  const syncs = await inParallel(() => begin(user));
  await Promise.all(syncs.map((sync) => finish(user, sync, 'canceled')));
  expect(await stateOf(user)).toEqual({ tier: 'basic', mail: ['receipt', 'withdrawal'] });
  expect(await project.sql`select from withdrawals where user_id = ${user.id}`).toHaveLength(1);
});

it('gives the last place on a wishlist to one add, and one alert for a drop that many record', async () => {
  const { sql } = project;
  const user = await newCustomer();
  await finish(user, await begin(user), 'active');
  const add = (from: number, to: number): Promise<unknown> =>
    user.request(
      (own) => own`insert into watchlist (product_name, product_url, discounted_price, original_price)
        select 'Termos', 'https://butik.example/' || n, 349, 349 from generate_series(${from}::int, ${to}::int) as n`,
    );
  await add(1, 49);
  await inParallel((index) => add(50 + index, 50 + index).catch(() => {}));
  expect(await sql`select from watchlist where user_id = ${user.id}`).toHaveLength(50);

  const url = 'https://butik.example/1';
  await inParallel(() => sql`select record_offer(${url}, ${url}, ${sql.json({ price: 29900, currency: 'SEK' })}, 180)`);
  expect(await stateOf(user)).toMatchObject({ mail: ['receipt', 'priceAlert'] });
});

it('hands each mail, each page and each of a host’s moments to one caller', async () => {
  const { sql } = project;
  const claimed = async (call: string): Promise<unknown[]> =>
    (await inParallel(() => sql.unsafe(`select ${call} as result`))).flatMap(([row]) => row?.result ?? []);
  const queued = await sql`select from private.outbox`;
  expect(await claimed('claim_mail(100)')).toHaveLength(queued.length);
  const pages = (await claimed('claim_offers(20)')).map((page) => JSON.stringify(page));
  expect(pages.length).toBeGreaterThan(0);
  expect(new Set(pages).size).toBe(pages.length);
  expect(await claimed("book_host('butik.example', 3600000, 10000)")).toEqual([0]);
});
