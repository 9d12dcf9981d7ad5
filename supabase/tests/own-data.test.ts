import { createPayouts, reviewCredits } from '@sparven/shared/client/admin/payouts';
import { savePayoutDetails } from '@sparven/shared/client/earnings';
import { deleteOwnAccount, exportOwnData } from '@sparven/shared/client/own-data';
import { recordSaving } from '@sparven/shared/client/savings';
import { afterAll, expect, it, vi } from 'vitest';
import { signedInAdmin, signedInUser, visitorClient, type TestUser } from '../testing/clients.ts';
import { addCredit, publishSubmittedCode, saving } from '../testing/savings.ts';
import { publishedCodes, refusal } from '../testing/supply.ts';
import { startTestBackend } from '../testing/test-backend.ts';

const backend = await startTestBackend();
afterAll(() => backend.close());
// The embedded runtime prints a stack for each refusal.
vi.spyOn(console, 'error').mockImplementation(() => {});

const admin = await signedInAdmin(backend);
await backend.sql('create table public.added_later (user_id uuid references auth.users on delete cascade, own text)');

async function busyUser(username: string): Promise<TestUser> {
  const user = await signedInUser(backend, { username, full_name: `Namnet ${username}` });
  await recordSaving(user.client, saving(12_345));
  await publishSubmittedCode(backend, user.id, { domain: 'butik.example', code: `KOD${username.length}` });
  await savePayoutDetails(user.client, { method: 'swish', holder: 'Test Mottagare', account: '0701740605' });
  await reviewCredits(admin.client, [await addCredit(backend, user.id, 10_000)], 'approve');
  await createPayouts(admin.client);
  await addCredit(backend, user.id, 700);
  await backend.sql("insert into added_later values ($1, 'min')", [user.id]);
  return user;
}

const [user, other] = [await busyUser('lamnar'), await busyUser('stannar')];

/** Every table in which any of these texts stands. */
async function tablesMentioning(...texts: string[]): Promise<string[]> {
  const tables = await backend.sql<{ name: string }>(`select format('%I.%I', schemaname, tablename) as name
    from pg_tables where schemaname in ('public', 'private', 'auth', 'storage') order by 1`);
  const found: string[] = [];
  for (const { name } of tables)
    if ((await backend.sql(`select from ${name} as r where r::text ~ $1`, [texts.join('|')])).length) found.push(name);
  return found;
}

it('exports the account and its rows in every table with a user_id, and nobody else’s', async () => {
  const data = await exportOwnData(user.client);
  expect(data).toMatchObject({
    account: { email: user.email },
    profiles: [{ username: 'lamnar', total_savings: 123.45 }],
    savings: [{ amount_minor: 12_345 }],
    coupon_submissions: [{ coupon_code: 'KOD6' }],
    payout_details: [{ account: '0701740605' }],
    payouts: [{ amount_ore: 10_000 }],
    credits: [{}, {}],
    added_later: [{ own: 'min' }],
  });
  expect(JSON.stringify(data)).not.toMatch(new RegExp(`${other.id}|stannar|password`));
  expect(JSON.stringify(await exportOwnData(admin.client))).not.toContain(user.id);
  expect((await visitorClient(backend).rpc('export_own_data')).status).toBe(401);
});

it('deletes an account only with its unpaid balance acknowledged, and keeps just the payout and the code', async () => {
  expect(await refusal(deleteOwnAccount(user.client, 699))).toEqual({ reason: 'changed', about: '700' });
  await deleteOwnAccount(user.client, 700);

  expect(await tablesMentioning(user.id, user.email, 'lamnar')).toEqual([]);
  expect(await tablesMentioning(other.id)).toContain('public.savings');
  expect(await backend.sql('select amount_ore, holder from payouts where user_id is null')).toEqual([
    { amount_ore: 10_000, holder: 'Test Mottagare' },
  ]);
  expect(await publishedCodes(backend, 'butik.example')).toContain('KOD6');
  expect(await recordSaving(user.client, saving(100))).toEqual({ status: 'signedOut' });
  expect((await visitorClient(backend).auth.signInWithPassword(user)).error?.code).toBe('invalid_credentials');
});

it('keeps the last admin', async () => {
  expect(await refusal(deleteOwnAccount(admin.client, 0))).toMatchObject({ reason: 'lastAdmin' });
});
