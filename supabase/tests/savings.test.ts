import { loadOwnProfile } from '@sparven/shared/client/profiles';
import { recordSaving, type ConfirmedSaving } from '@sparven/shared/client/savings';
import { createTables } from '@sparven/shared/client/tables';
import { PRODUCT } from '@sparven/shared/domain/product-config';
import { POINTS, SAVING_LIMITS } from '@sparven/shared/domain/savings';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { signedInUser, visitorClient, type TestUser } from '../testing/clients.ts';
import { daysAgo, saving } from '../testing/savings.ts';
import { startTestBackend } from '../testing/test-backend.ts';

const backend = await startTestBackend();
afterAll(() => backend.close());
// The embedded runtime prints a stack for each refusal.
vi.spyOn(console, 'error').mockImplementation(() => {});

async function totals({ client, id }: TestUser) {
  const profile = await loadOwnProfile(client, { id } as never);
  return [profile?.total_savings, profile?.total_points, profile?.current_level];
}

async function outcome({ client }: TestUser, sent: ConfirmedSaving): Promise<string> {
  const delivery = await recordSaving(client, sent);
  return delivery.status === 'refused' ? delivery.reason : delivery.status;
}

it('lists ten levels for anyone, with shares from the lowest promised to the highest', async () => {
  const { data } = await visitorClient(backend).from('level_rewards').select().order('level').throwOnError();
  expect(data.map(({ level }) => level)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect({ min: data[0]?.share_percent, max: data[9]?.share_percent }).toEqual(PRODUCT.earningsSharePercent);
  expect(data[0]).toMatchObject({ points_required: 0, reward_description: expect.stringContaining('10 %') });
});

describe('a saving', () => {
  it('sets total, points and level, and counts once however often it is sent', async () => {
    const user = await signedInUser(backend);
    const first = saving(7950);
    for (const sent of [first, first, { ...first, amount: { minor: 999_999_999, currency: 'SEK' } }])
      expect(await outcome(user, sent)).toBe('recorded');
    expect(await totals(user)).toEqual([79.5, POINTS.perSaving + 79, 1]);
    await recordSaving(user.client, saving(100, { confirmedBy: 'shopper' }));
    expect(await totals(user)).toEqual([80.5, 100, 2]);
    await recordSaving(user.client, saving(90_000));
    expect(await totals(user)).toEqual([980.5, 100 + POINTS.perSaving + POINTS.mostKronor, 3]);

    await backend.sql('delete from savings where user_id = $1 and amount_minor > 100', [user.id]);
    expect(await totals(user)).toEqual([1, 11, 1]);
  });

  it('in another currency, or in a krona of unknown country, gives points but no kronor', async () => {
    const user = await signedInUser(backend);
    for (const currency of ['EUR', 'kr', null])
      expect(await outcome(user, saving(0, { amount: { minor: 5000, currency } }))).toBe('recorded');
    expect(await totals(user)).toEqual([0, 3 * POINTS.perSaving, 1]);
  });

  it('is refused for good when it is implausible or malformed', async () => {
    const user = await signedInUser(backend);
    const cases: [ConfirmedSaving, string][] = [
      [saving(SAVING_LIMITS.amount + 1), 'tooLarge'],
      [saving(1, { day: daysAgo(SAVING_LIMITS.ageDays + 1) }), 'wrongDay'],
      [saving(1, { day: daysAgo(-2) }), 'wrongDay'],
      [saving(1, { day: 'soon' }), 'invalid'],
      [saving(1, { id: 'x' }), 'invalid'],
      ...[0, -5, 1.5, NaN, 2 ** 31].map((ore): [ConfirmedSaving, string] => [saving(ore), 'invalid']),
      [saving(1, { amount: { minor: 1, currency: 'kronor' } }), 'invalid'],
      [saving(1, { credit: { domain: 'a.se', codes: ['x'.repeat(65)] } }), 'invalid'],
      [saving(SAVING_LIMITS.amount, { day: daysAgo(SAVING_LIMITS.ageDays) }), 'recorded'],
      [saving(100, { day: daysAgo(-1) }), 'recorded'],
    ];
    for (const [sent, expected] of cases) expect(await outcome(user, sent), JSON.stringify(sent)).toBe(expected);
    expect((await totals(user))[0]).toBe(10_001);
  });

  it('is held to limits for a day and for a month', async () => {
    const user = await signedInUser(backend);
    const on = (day: number, ore: number) => outcome(user, saving(ore, { day: `${daysAgo(40).slice(0, 8)}0${day}` }));
    const { amount, day } = SAVING_LIMITS;
    expect([await on(1, amount), await on(1, amount), await on(1, 1)]).toEqual(['recorded', 'recorded', 'capped']);
    for (const date of [2, 3, 4]) expect(await on(date, amount)).toBe('recorded');
    expect(await on(5, 1)).toBe('capped');

    for (let sent = 0; sent < day.savings; sent++) expect(await outcome(user, saving(1))).toBe('recorded');
    expect(await outcome(user, saving(1))).toBe('capped');
  });

  it('is kept for later without a session or a server', async () => {
    const through = (apiUrl: string, token: string | null) =>
      recordSaving(createTables({ ...backend, apiUrl, accessToken: async () => token }), saving(100));
    expect(await through(backend.apiUrl, null)).toEqual({ status: 'signedOut' });
    expect(await through(backend.apiUrl, 'not.a.token')).toEqual({ status: 'signedOut' });
    expect(await through(`${backend.apiUrl}/elsewhere`, null)).toEqual({ status: 'later' });
    vi.spyOn(globalThis, 'fetch').mockRejectedValueOnce(new TypeError('Failed to fetch'));
    expect(await through(backend.apiUrl, null)).toEqual({ status: 'later' });
  });

  it('is read by its owner only, and written by nobody directly', async () => {
    const [owner, other] = [await signedInUser(backend), await signedInUser(backend)];
    const sent = saving(500);
    await recordSaving(owner.client, sent);
    expect((await other.client.from('savings').select()).data).toEqual([]);
    const row = { id: sent.id, user_id: owner.id, amount_minor: 500, day: sent.day, confirmed_by: 'order' } as const;
    expect((await owner.client.from('savings').select()).data).toEqual([{ ...row, currency: 'SEK', points: 15 }]);
    const table = () => owner.client.from('savings');
    for (const write of [table().insert(row), table().update({ amount_minor: 9 }).eq('id', sent.id)])
      expect((await write).status).toBe(403);
  });
});

it('gives statistics by month to Premium and Platinum, and refuses Basic', async () => {
  const user = await signedInUser(backend);
  const euros = saving(0, { amount: { minor: 700, currency: 'EUR' } });
  for (const sent of [saving(1000), saving(3000), saving(500, { day: daysAgo(40) }), euros])
    await recordSaving(user.client, sent);
  expect((await user.client.rpc('savings_history')).data).toEqual({
    days: [
      { day: daysAgo(40), ore: 500 },
      { day: daysAgo(0), ore: 4000 },
    ],
    others: [{ currency: 'EUR', minor: 700 }],
  });

  expect((await user.client.rpc('savings_by_month')).status).toBe(403);
  for (const tier of ['premium', 'platinum']) {
    await backend.sql('update profiles set subscription_tier = $2 where user_id = $1', [user.id, tier]);
    const months = (await user.client.rpc('savings_by_month')).data as { ore: number }[];
    expect(months).toHaveLength(12);
    expect(months.filter(({ ore }) => ore > 0)).toEqual([
      { month: daysAgo(0).slice(0, 7), purchases: 2, ore: 4000, averageOre: 2000, largestOre: 3000 },
      { month: daysAgo(40).slice(0, 7), purchases: 1, ore: 500, averageOre: 500, largestOre: 500 },
    ]);
  }
});
