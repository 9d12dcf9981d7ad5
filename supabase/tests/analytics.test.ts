import { fetchAnalytics, fetchStoreAnalytics } from '@sparven/shared/client/admin/analytics';
import { MAX_COUNT, MAX_COUNTS_PER_CALL, sendAnalytics } from '@sparven/shared/client/analytics-events';
import { analyticsCsv } from '@sparven/shared/domain/analytics';
import { afterAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { signedInAdmin, signedInUser, visitorClient } from '../testing/clients.ts';
import { daysAgo } from '../testing/savings.ts';
import { startTestBackend } from '../testing/test-backend.ts';

const backend = await startTestBackend();
afterAll(() => backend.close());
// The embedded runtime prints a stack for each refusal.
vi.spyOn(console, 'error').mockImplementation(() => {});

const [visitor, user, admin] = [visitorClient(backend), await signedInUser(backend), await signedInAdmin(backend)];
const [store] = await backend.sql<{ id: number }>("select private.ensure_store('butik.example', 'Butiken') as id");
const events = () => backend.sql('select * from private.analytics_events order by store_id');

beforeEach(async () => {
  await backend.sql('truncate private.analytics_events, private.allowances, private.closed_days');
  await backend.sql('delete from daily_aggregates');
});

describe('ingestion', () => {
  it('keeps counts by store and day, once a batch, and no unknown domain', async () => {
    const batch = crypto.randomUUID();
    const counts = [
      { domain: 'www.butik.example', attempts: 3, successes: 1 },
      { domain: 'okand.example', visits: 9e9 },
      {},
    ];
    for (let tries = 0; tries < 2; tries++) expect(await sendAnalytics(backend, counts, batch)).toBe('sent');
    expect(await events()).toEqual([
      { day: expect.anything(), store_id: store?.id, visits: 0, attempts: 3, successes: 1, clicks: 0 },
      { day: expect.anything(), store_id: null, visits: MAX_COUNT, attempts: 0, successes: 0, clicks: 0 },
    ]);
  });

  it.each([
    [[]],
    [{ visits: 1 }],
    [Array(MAX_COUNTS_PER_CALL + 1).fill({ visits: 1 })],
    [[{ visits: 1 }, 'visit']],
    [[{ visits: MAX_COUNT + 1 }]],
    [[{ visits: -1 }]],
    [[{ visits: 0.5 }]],
    [[{ visits: '1' }]],
    [[{ attempts: 9, successes: 10 }]],
    [[{ visits: 1, userId: 'me' }]],
    [[{ visits: 1, domain: 'https://butik.example/kassa' }]],
  ])('refuses batch %#', async (_counts) => {
    expect((await visitor.rpc('report_analytics', { _batch_id: crypto.randomUUID(), _counts })).status).toBe(400);
    expect(await events()).toEqual([]);
  });

  it('limits each sender, and takes a limited batch later', async () => {
    const send = async (address: string, _batch_id: string = crypto.randomUUID()) => {
      const _counts = Array(5).fill({ visits: MAX_COUNT });
      const call = visitor.rpc('report_analytics', { _batch_id, _counts });
      return (await call.setHeader('cf-connecting-ip', address)).status;
    };
    const limited = crypto.randomUUID();
    const statuses = [await send('192.0.2.1'), await send('192.0.2.1'), await send('192.0.2.1', limited)];
    expect([...statuses, await send('192.0.2.2')]).toEqual([204, 204, 429, 204]);
    await backend.sql('update private.allowances set ends_at = now()');
    await send('192.0.2.1', limited);
    expect(await events()).toHaveLength(20);
  });
});

describe('aggregate-daily', () => {
  const aggregates = async () =>
    (await admin.client.from('daily_aggregates').select().gte('date', daysAgo(7)).order('date', { ascending: false }))
      .data;

  it('gives the same figures however often an admin or the scheduler runs it', async () => {
    const row = { date: daysAgo(0), store_id: store?.id, visits: 2, coupon_attempts: 8, coupon_successes: 2 };
    const send = () => sendAnalytics(backend, [{ domain: 'butik.example', visits: 1, attempts: 4, successes: 1 }]);
    await backend.sql('insert into private.analytics_events (day, clicks) values ($1, 5)', [daysAgo(3)]);
    await send();
    expect((await admin.client.functions.invoke('aggregate-daily')).data).toEqual({ days: 2 });
    await send();
    await backend.runJob('aggregate-daily');
    const first = await aggregates();
    expect(first).toMatchObject([row, { date: daysAgo(3), store_id: null, affiliate_clicks: 5 }]);

    expect((await admin.client.functions.invoke('aggregate-daily')).data).toEqual({ days: 1 });
    expect(await aggregates()).toEqual(first);
    expect((await fetchAnalytics(admin.client, 7)).totals).toEqual({ visits: 2, attempts: 8, successes: 2, clicks: 5 });
    expect((await user.client.from('daily_aggregates').select()).data).toEqual([]);
  });

  it('refuses a visitor, a user and a forged token', async () => {
    const forged = { headers: { Authorization: 'Bearer e30.e30.e30' } };
    const calls = [visitor, user.client].map(({ functions }) => functions.invoke('aggregate-daily'));
    const replies = await Promise.all([...calls, visitor.functions.invoke('aggregate-daily', forged)]);
    expect(replies.map(({ response }) => response?.status)).toEqual([401, 403, 401]);
  });
});

it('sums any period as a plain sum would, far past 1,000 rows, and exports every store', async () => {
  await backend.sql(`insert into daily_aggregates
    select private.today() - age, nullif(store, 0), store + age, 2000, store, age % 3
    from generate_series(0, 1100) as store, generate_series(0, 16) as age`);
  await backend.sql('update daily_aggregates set visits = visits + 1 where store_id % 2 = 0');
  await backend.sql('delete from daily_aggregates where store_id = 1100 or visits % 10 = 0');

  // Seven lengths in a row begin on each day of the week.
  for (const days of [7, 8, 9, 10, 11, 12, 13, 90]) {
    const expected = await backend.sql<{ visits: number }>(
      `select store_id as "storeId", sum(visits) as visits, sum(coupon_attempts) as attempts,
        sum(coupon_successes) as successes, sum(affiliate_clicks) as clicks
      from daily_aggregates where date >= $1 group by 1 order by 1`,
      [daysAgo(days)],
    );
    expect(await fetchStoreAnalytics(admin.client, days)).toEqual(expected);
    const dashboard = await fetchAnalytics(admin.client, days);
    expect(dashboard.totals.visits).toBe(expected.reduce((sum, { visits }) => sum + visits, 0));
    expect(dashboard.days).toHaveLength(days + 1);
    expect(dashboard.stores.map(({ storeId }) => storeId)).toEqual(Array.from({ length: 10 }, (_, i) => 1099 - i));
  }

  const lines = analyticsCsv(await fetchStoreAnalytics(admin.client, 7)).split('\n');
  expect(lines).toHaveLength(1102);
  expect(lines[0]).toBe('Store ID,Visits,Coupon Attempts,Coupon Successes,Affiliate Clicks,Success Rate %');
  expect([lines[1], lines[1100]]).toEqual(['1,36,16000,8,7,0.05', 'unknown,28,14000,0,7,0.00']);
  expect((await admin.client.rpc('admin_analytics', { _days: 0 })).status).toBe(400);
});
