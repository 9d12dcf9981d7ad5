import { refusalOf } from '@sparven/shared/client/refusal';
import type { TransactionSql } from 'postgres';
import { afterAll, beforeEach, expect, it } from 'vitest';
import { startProject, type Caller } from './api-caller.ts';

const project = await startProject();
afterAll(() => project[Symbol.asyncDispose]());
const { sql, signUp } = project;

type Work = (sql: TransactionSql) => Promise<unknown>;
let anna: Caller, bo: Caller, user: Caller;

beforeEach(async () => {
  await sql`truncate stores, coupon_submissions, user_roles, private.admin_log cascade`;
  await sql`select private.ensure_store('alfa.example.com', 'Alfa')`;
  [anna, bo, user] = [await signUp('admin'), await signUp('admin'), await signUp()];
});

/** Keeps the first request open until the second waits for it or has ended. Gives the second's result or refusal. */
async function race([first, leading]: [Caller, Work], [second, trailing]: [Caller, Work]): Promise<unknown> {
  const { outcome } = await first.request(async (transaction) => {
    await leading(transaction);
    let hasEnded = false;
    const outcome = second
      .request(trailing)
      .catch((error: unknown) => refusalOf(error)?.reason ?? error)
      .finally(() => (hasEnded = true));
    await expect
      .poll(async () => hasEnded || (await sql`select from pg_locks where not granted`).length > 0, { timeout: 30_000 })
      .toBe(true);
    return { outcome };
  });
  return outcome;
}

const submit =
  ({ id }: Caller, code: string, store = 'Alfa'): Work =>
  (as) =>
    as`insert into coupon_submissions (user_id, coupon_code, store_name, status) values (${id}, ${code}, ${store}, 'pending')`;

async function submitted(code: string, store?: string): Promise<{ id: string; version: number }> {
  const submitter = await signUp();
  await submitter.request(submit(submitter, code, store));
  const [row] = await sql`select id, version from coupon_submissions where user_id = ${submitter.id}`;
  return { id: row?.id, version: row?.version };
}

const review =
  (action: string, seen: { id: string; version: number }, domain: string | null = null): Work =>
  async (as) =>
    (await as`select admin_review(${action}, ${as.json([seen])}, _domain => ${domain}) as results`)[0]?.results[
      seen.id
    ];

const codes = async () => (await sql`select code from codes order by code`).map(({ code }) => code);

it('holds a user to the cooldown when two requests overlap', async () => {
  expect(await race([user, submit(user, 'ETT')], [user, submit(user, 'TVÅ')])).toBe('cooldown');
});

it('takes one of twenty submissions that a user sends at once', async () => {
  await Promise.allSettled(Array.from({ length: 20 }, (_, index) => user.request(submit(user, `K${index}`))));
  expect(await sql`select from coupon_submissions`).toHaveLength(1);
});

it('gives a code to the first of two users who send it at once', async () => {
  expect(await race([user, submit(user, 'SAMMA')], [bo, submit(bo, 'samma')])).toBe('duplicate');
});

it.each([
  ['approve', 'reject', ['ETT']],
  ['approve', 'approve', ['ETT']],
  ['reject', 'approve', []],
  ['trash', 'approve', []],
])('lets one admin %s while another tries to %s', async (first, second, published) => {
  const seen = await submitted('ETT');
  expect(await race([anna, review(first, seen)], [bo, review(second, seen)])).toBe('changed');
  expect(await codes()).toEqual(published);
  expect(await sql`select admin_id, action from private.admin_log`).toEqual([
    { admin_id: anna.id, action: `submission.${first}` },
  ]);
});

it('keeps the first of two plain updates of the status', async () => {
  const { id } = await submitted('ETT');
  const set =
    (status: string): Work =>
    (as) =>
      as`update coupon_submissions set status = ${status} where id = ${id}`;
  expect(await race([anna, set('approved')], [bo, set('rejected')])).toBe('changed');
  expect(await sql`select status, reviewed_by from coupon_submissions`).toEqual([
    { status: 'approved', reviewed_by: anna.id },
  ]);
});

it('makes one store when two admins approve codes into the same new domain', async () => {
  const [one, two] = [await submitted('ETT', 'Ny'), await submitted('TVÅ', 'Ny')];
  const domain = 'ny.example.com';
  expect(await race([anna, review('approve', one, domain)], [bo, review('approve', two, domain)])).toBe('done');
  expect(await sql`select distinct store_id from codes`).toHaveLength(1);
});

it('refuses the later of two saves of Lista', async () => {
  const [opened] = await anna.request((as) => as`select admin_code_list() ->> 'version' as version`);
  const add =
    (code: string): Work =>
    (as) =>
      as`select admin_save_code_list('', false, ${opened?.version}, ${as.json([{ line: 2, domain: 'alfa.example.com', code }])}, '[]')`;
  expect(await race([anna, add('ANNAS')], [bo, add('BOS')])).toBe('changed');
  expect(await codes()).toEqual(['ANNAS']);
});

it('leaves an admin when the last two revoke each other, or themselves', async () => {
  const revoke =
    ({ id }: Caller): Work =>
    (as) =>
      as`select admin_set_admin(${id}, false)`;
  expect(await race([anna, revoke(bo)], [bo, revoke(anna)])).toBe('forbidden');
  const cia = await signUp('admin');
  expect(await race([anna, revoke(anna)], [cia, revoke(cia)])).toBe('lastAdmin');
  expect(await sql`select user_id from user_roles`).toEqual([{ user_id: cia.id }]);
});
