// Parallel requests about money. The embedded runtime takes them one at a time, so only a real server can race.
import { afterAll, expect, it } from 'vitest';
import { addCredit, daysAgo, publishSubmittedCode } from '../../supabase/testing/savings.ts';
import { startProject, type Caller } from './api-caller.ts';

const project = await startProject();
afterAll(() => project[Symbol.asyncDispose]());
const { sql } = project;
const database = {
  sql: <Row>(statement: string, parameters: unknown[] = []) =>
    sql.unsafe<Row[] & object[]>(statement, parameters as never[]),
};

const callers = new Map<string, Caller>();

async function newUser(role?: 'admin'): Promise<string> {
  const caller = await project.signUp(role);
  callers.set(caller.id, caller);
  return caller.id;
}

const newUsers = (count: number) => Promise.all(Array.from({ length: count }, () => newUser()));

type Call = [userId: string, call: string];

/** Each call has a connection of its own, and none commits until all the others have finished or wait for a lock. */
async function race(calls: Call[]): Promise<unknown[]> {
  const gate = Promise.withResolvers<undefined>();
  let answered = 0;
  const results = calls.map(([userId, call]) =>
    callers
      .get(userId)
      ?.request(async (request) => {
        const [row] = await request.unsafe(`select ${call} as result`).finally(() => answered++);
        await gate.promise;
        return row?.result === '' ? 'done' : row?.result;
      })
      .catch((error) => error.hint || error.message),
  );
  const waiting = async () => (await sql`select distinct pid from pg_locks where not granted`).length;
  await expect.poll(async () => answered + (await waiting()), { timeout: 30_000 }).toBe(calls.length);
  gate.resolve(undefined);
  return Promise.all(results);
}

const save = (userId: string, ore: number, { id = crypto.randomUUID(), codes = '' } = {}): Call => [
  userId,
  `record_saving('${id}', ${ore}, '${daysAgo(0)}', 'order', 'SEK', 'butik.example', '{${codes}}')`,
];

const publish = (userId: string, code: string) =>
  publishSubmittedCode(database, userId, { domain: 'butik.example', code });
const creditsOf = async (userId: string) =>
  (await sql`select amount_ore from credits where user_id = ${userId} order by id`).map((row) => row.amount_ore);
const totalOf = async (userId: string) =>
  Number((await sql`select total_savings from profiles where user_id = ${userId}`)[0]?.total_savings);

it('counts and credits a saving once when it is sent eight times at once', async () => {
  const [shopper, submitter] = [await newUser(), await newUser()];
  await publish(submitter, 'SAMMA');
  expect(await race(Array(8).fill(save(shopper, 12_700, { codes: 'SAMMA' })))).toEqual(Array(8).fill('done'));
  expect([await totalOf(shopper), await creditsOf(submitter)]).toEqual([127, [1270]]);
});

it('loses no parallel saving, holds the day’s limit, and credits the code once', async () => {
  const [shopper, submitter] = [await newUser(), await newUser()];
  await publish(submitter, 'OLIKA');
  const results = await race(Array.from({ length: 8 }, () => save(shopper, 400_000, { codes: 'OLIKA' })));
  expect(results.sort()).toEqual([...Array(3).fill('capped'), ...Array(5).fill('done')]);
  expect([await totalOf(shopper), await creditsOf(submitter)]).toEqual([20_000, [20_000]]);
});

it('holds a submitter’s monthly cap against many shoppers at once', async () => {
  const submitter = await newUser();
  await publish(submitter, 'TAKET');
  await addCredit(database, submitter, 475_000);
  await race((await newUsers(8)).map((shopper) => save(shopper, 100_000, { codes: 'TAKET' })));
  expect(await creditsOf(submitter)).toEqual([475_000, 10_000, 10_000, 5000]);
});

it('lets public users credit each other at once, and keeps their ranks right', async () => {
  const users = await newUsers(8);
  await sql`update profiles set earnings_public = true where user_id in ${sql(users)}`;
  for (const [index, user] of users.entries()) await publish(user, `RING${index}`);
  const codesFor = (index: number) => `RING${(index + 1) % 8},RING${(index + 7) % 8}`;
  const calls = users.map((user, index) => save(user, 1000 * (index + 1), { codes: codesFor(index) }));
  expect(await race(calls)).toEqual(Array(8).fill('done'));
  for (const user of users) expect(await creditsOf(user)).toHaveLength(2);
  expect(await race(users.map((user) => [user, "get_leaderboard_position() -> 'rank'"]))).toEqual([
    8, 7, 6, 5, 4, 3, 2, 1,
  ]);
});

it('lets only one of two admins decide a credit, make a payout and settle it', async () => {
  const [first, second, submitter] = [await newUser('admin'), await newUser('admin'), await newUser()];
  const both = async (call: string, other = call) =>
    (
      await race([
        [first, call],
        [second, other],
      ])
    ).sort();
  await race([[submitter, "save_payout_details('swish', 'Test Mottagare', '0701740605')"]]);
  const disputed = await addCredit(database, submitter, 100);
  expect(
    await both(`admin_review_credits('[${disputed}]', true)`, `admin_review_credits('[${disputed}]', false)`),
  ).toEqual([0, 1]);
  expect(await both(`admin_review_credits('[${await addCredit(database, submitter, 15_000)}]', true)`)).toEqual([0, 1]);
  expect(await both('admin_create_payouts()')).toEqual([0, 1]);

  const [payout] = await sql`select id, amount_ore from payouts`;
  const [claimed] = await sql`select sum(amount_ore)::integer as ore from credits where payout_id = ${payout?.id}`;
  expect(claimed?.ore).toBe(payout?.amount_ore);
  const settle = (paid: boolean) => `admin_settle_payouts('[${payout?.id}]', ${paid})`;
  expect(await both(settle(true), settle(false))).toEqual([0, 1]);
});

it('never loses a credit unseen, or a saving, when the submitter deletes their account meanwhile', async () => {
  for (let round = 0; round < 6; round++) {
    const [shopper, submitter] = [await newUser(), await newUser()];
    await sql`update profiles set earnings_public = true where user_id in ${sql([shopper, submitter])}`;
    await publish(submitter, 'SISTA');
    const calls: Call[] = [save(shopper, 5000, { codes: 'SISTA' }), [submitter, 'delete_own_account(0)']];
    const results = (await race(round % 2 ? calls : calls.reverse())).sort();
    const [credited] = await creditsOf(submitter);
    expect(results).toEqual(credited ? ['changed', 'done'] : ['done', 'done']);
    expect(await totalOf(shopper)).toBe(50);
  }
});

it('counts a day once when two admins aggregate it at once', async () => {
  await sql`insert into private.analytics_events (store_id, visits) select n % 10, 1 from generate_series(1, 100) as n`;
  await race([
    [await newUser('admin'), 'admin_aggregate_day()'],
    [await newUser('admin'), 'admin_aggregate_day()'],
  ]);
  for (const table of ['daily_aggregates', 'private.daily_totals', 'private.weekly_aggregates'])
    expect(await sql.unsafe(`select sum(visits)::integer from ${table}`)).toEqual([{ sum: 100 }]);
});
