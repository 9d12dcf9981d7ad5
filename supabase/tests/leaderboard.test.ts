import { fetchLeaderboard, fetchLeaderboardPosition, type LeaderboardRow } from '@sparven/shared/client/leaderboard';
import { watchLeaderboard } from '@sparven/shared/client/leaderboard-changes';
import { updateProfile } from '@sparven/shared/client/profiles';
import { recordSaving } from '@sparven/shared/client/savings';
import * as fc from 'fast-check';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { signedInUser, visitorClient, type TestUser } from '../testing/clients.ts';
import { saving } from '../testing/savings.ts';
import { startTestBackend } from '../testing/test-backend.ts';

const backend = await startTestBackend();
afterAll(() => backend.close());
const SOON = { timeout: 15_000 };

async function saver(username: string, ore: number, earnings_public: boolean): Promise<TestUser> {
  const user = await signedInUser(backend, { username, full_name: 'Hemligt Namn' });
  await recordSaving(user.client, saving(ore));
  await updateProfile(user.client, user.id, { earnings_public });
  return user;
}

const [second, hidden] = [await saver('tvaa', 20_000, true), await saver('zeta', 987_654, false)];
await Promise.all([saver('etta', 30_050, true), saver('Alfa', 100, false), saver('beta', 555_555, false)]);

async function everyPage(size: number): Promise<LeaderboardRow[]> {
  const rows: LeaderboardRow[] = [];
  for (let hasMore = true; hasMore;) {
    const page = await fetchLeaderboard(second.client, { size, after: rows.at(-1) });
    rows.push(...page.rows);
    hasMore = page.hasMore;
  }
  return rows;
}

it('ranks public users, then lists hidden ones by name, and tells nothing else about anyone', async () => {
  const unconfirmed = { email: 'ny@example.test', password: 'Hemligt1', options: { data: { username: 'ny-adress' } } };
  await visitorClient(backend).auth.signUp(unconfirmed);
  const { data } = await second.client.rpc('get_leaderboard_profiles').throwOnError();
  expect(data.map((row) => [row.username, row.total_savings, row.rank])).toEqual([
    ['etta', 300.5, 1],
    ['tvaa', 200, 2],
    ['Alfa', null, null],
    ['beta', null, null],
    ['zeta', null, null],
  ]);
  expect(Object.keys(data[4] ?? {}).sort()).toEqual(
    ['created_at', 'earnings_public', 'id', 'rank', 'subscription_tier', 'total_savings', 'username'].sort(),
  );
  expect(await fetchLeaderboardPosition(second.client)).toEqual({ rank: 2, ranked: 2 });
  expect(await fetchLeaderboardPosition(hidden.client)).toEqual({ rank: null, ranked: 2 });
  for (const size of [1, 2, 3]) expect(await everyPage(size)).toEqual(data);
  expect((await visitorClient(backend).rpc('get_leaderboard_profiles')).status).toBe(401);
});

describe('Realtime', () => {
  async function listen({ client }: TestUser): Promise<Record<'broadcasts' | 'rows', unknown[]>> {
    const heard = { broadcasts: [] as unknown[], rows: [] as unknown[] };
    onTestFinished(async () => void (await client.removeAllChannels()));
    await client.realtime.setAuth();
    const channel = client
      .channel('leaderboard')
      .on('broadcast', { event: 'changed' }, ({ payload }) => heard.broadcasts.push(payload))
      .on('postgres_changes', { event: '*', schema: 'public', table: 'profiles' }, (row) => heard.rows.push(row.new));
    await new Promise((resolve) => channel.subscribe(resolve));
    return heard;
  }

  it('broadcasts a change with no data, and gives the row itself only to its owner', async () => {
    const [own, other] = [await listen(hidden), await listen(second)];
    await recordSaving(hidden.client, saving(100));
    await expect.poll(() => own.rows, SOON).toMatchObject([{ username: 'zeta', total_savings: 9877.54 }]);
    await updateProfile(second.client, second.id, { full_name: 'Nytt Namn' });
    await expect.poll(() => other.rows, SOON).toMatchObject([{ username: 'tvaa' }]);
    expect(other.broadcasts).toEqual([{}]);
  });

  it('comes back after a dropped connection', async () => {
    const listener = { onChange: vi.fn(), onLive: vi.fn() };
    const stop = new AbortController();
    onTestFinished(() => stop.abort());
    watchLeaderboard(backend, listener, stop.signal);
    await expect.poll(() => listener.onLive.mock.calls.flat(), SOON).toEqual([true]);
    backend.dropSockets();
    await expect.poll(() => listener.onLive.mock.calls.flat(), SOON).toEqual([true, false, true]);
    await recordSaving(second.client, saving(100));
    await expect.poll(() => listener.onChange, SOON).toHaveBeenCalledOnce();
  });

  it('refuses a socket without the project’s key', async () => {
    const socket = new WebSocket(`${backend.apiUrl.replace('http', 'ws')}/realtime/v1/websocket?apikey=wrong`);
    const event = await new Promise<Event>((resolve) => Object.assign(socket, { onopen: resolve, onerror: resolve }));
    expect(event.type).toBe('error');
  });
});

it('keeps every rank equal to a plain count as amounts, visibility and accounts change', async () => {
  await backend.sql(`insert into auth.users (id, email, email_confirmed_at)
    select gen_random_uuid(), 'rank' || n || '@example.test', now() from generate_series(10, 49) as n`);
  const ore = fc.oneof(fc.constantFrom(0, 9990, 10_000, 10_001, 11_000), fc.nat(2000), fc.nat(50_000_000));
  const change = fc.record({ ore, shown: fc.boolean(), suspended: fc.constantFrom(false, false, false, true) });
  const rounds = await fc.sample(fc.array(change, { minLength: 40, maxLength: 40 }), { seed: 6, numRuns: 8 });
  for (const [round, changes] of rounds.entries()) {
    await backend.sql(
      `update profiles set total_savings = ore / 100.0, earnings_public = shown,
        suspended_at = case when suspended then now() end
      from jsonb_to_recordset($1) as change (name text, ore integer, shown boolean, suspended boolean)
      where username = name`,
      [changes.map((one, index) => ({ ...one, name: `rank${index + 10}` }))],
    );
    await backend.sql('delete from auth.users where email = $1', [`rank${round + 10}@example.test`]);
    const expected = await backend.sql(`select username, rank() over (order by total_savings desc)::integer as rank
      from profiles where earnings_public and suspended_at is null order by total_savings desc, id desc`);
    expect((await everyPage(round + 2)).filter(({ rank }) => rank !== null)).toMatchObject(expected);
    expect((await fetchLeaderboardPosition(second.client)).ranked).toBe(expected.length);
  }
});
