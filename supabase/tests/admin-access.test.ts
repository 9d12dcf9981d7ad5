import { randomUUID } from 'node:crypto';
import { connectStorage, discardLogo, MAX_LOGO_BYTES, uploadLogo } from '@sparven/shared/client/admin/logos';
import { saveStore } from '@sparven/shared/client/admin/stores';
import { fetchAccounts, renameUser, setAdmin, setSuspended } from '@sparven/shared/client/admin/users';
import { fetchLog } from '@sparven/shared/client/admin/log';
import type { Client } from '@sparven/shared/client/client';
import { logoUrl } from '@sparven/shared/client/logos';
import { submitCode } from '@sparven/shared/client/submissions';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { signedInAdmin, signedInUser, visitorClient } from '../testing/clients.ts';
import { FIRST_PAGE, refusal } from '../testing/supply.ts';
import { startTestBackend } from '../testing/test-backend.ts';

const backend = await startTestBackend();
afterAll(() => backend.close());
// The embedded runtime prints a stack for each refusal.
vi.spyOn(console, 'error').mockImplementation(() => {});

const visitor = visitorClient(backend);
const user = await signedInUser(backend, { username: 'vanlig', full_name: 'Test Åkerlund' });
const admin = await signedInAdmin(backend, { username: 'chef' });

const SAMPLES: Record<string, unknown> = {
  text: 'x',
  uuid: randomUUID(),
  bigint: 1,
  integer: 1,
  boolean: true,
  jsonb: [],
};

/** Read from the database, so that a function added later is tried as well. */
async function functionsLike(pattern: string) {
  const rows = await backend.sql<{ name: string; required: Record<string, string> | null }>(
    `select proname as name, (
      select json_object_agg(proargnames[n], proargtypes[n - 1]::regtype) from generate_series(1, pronargs - pronargdefaults) as n
    ) as required from pg_proc where pronamespace = 'public'::regnamespace and proname ~ $1`,
    [pattern],
  );
  return rows.map(({ name, required }) => {
    const parameters = Object.fromEntries(Object.entries(required ?? {}).map(([key, type]) => [key, SAMPLES[type]]));
    return { name, statusFor: async (client: Client) => (await client.rpc(name as never, parameters as never)).status };
  });
}

const adminFunctions = await functionsLike('^admin_');

describe('the server refuses', () => {
  it('knowing which functions to try', () => expect(adminFunctions.length).toBeGreaterThan(25));

  it.each(adminFunctions)('$name to a visitor and a user', async ({ statusFor }) => {
    expect([await statusFor(visitor), await statusFor(user.client)]).toEqual([401, 403]);
    expect([401, 403, 404]).not.toContain(await statusFor(admin.client));
  });

  it('the feeds’ own calls to everyone but the scheduler', async () => {
    const calls = await functionsLike('^(claim_feed|stage_feed_page|end_feed_run)$');
    const statuses = calls.flatMap(({ statusFor }) => [visitor, user.client, admin.client].map(statusFor));
    expect(await Promise.all(statuses)).toEqual([401, 403, 403, 401, 403, 403, 401, 403, 403]);
    for (const client of [visitor, user.client, admin.client])
      expect((await client.functions.invoke('sync-feeds')).response?.status).toBe(401);
  });

  it('a review through the table, even of one’s own submission', async () => {
    await submitCode(user.client, user.id, { code: 'EGEN', store: 'Butiken' });
    for (const [client, status] of [
      [visitor, 401],
      [user.client, 403],
    ] as const) {
      const table = () => client.from('coupon_submissions');
      for (const call of [
        table().update({ status: 'approved' }),
        table().update({ deleted_at: new Date().toISOString() }),
        table().delete(),
      ])
        expect((await call.eq('coupon_code', 'EGEN')).status).toBe(status);
    }
    expect((await visitor.from('coupon_submissions').select()).status).toBe(401);
  });
});

describe('logos', () => {
  const picture = (type = 'image/png', bytes = 10) => new Blob([new Uint8Array(bytes)], { type });
  const storageOf = async (client: Client) =>
    connectStorage(backend, (await client.auth.getSession()).data.session?.access_token ?? backend.publishableKey);
  const isServed = async (path: string) => (await fetch(logoUrl(backend.apiUrl, path))).ok;

  it('are added and deleted by admins only, and kept while a store shows them', async () => {
    const storage = await storageOf(admin.client);
    const [shown, spare] = [await uploadLogo(storage, picture()), await uploadLogo(storage, picture())];
    await saveStore(admin.client, { name: 'Logga', domains: ['logga.example.com'], hint: null, logoPath: shown });
    for (const client of [visitor, user.client]) {
      await expect(uploadLogo(await storageOf(client), picture())).rejects.toThrow(/security|authoriz|denied/i);
      await discardLogo(await storageOf(client), spare);
    }
    expect(await isServed(spare)).toBe(true);
    for (const path of [shown, spare]) await discardLogo(storage, path);
    expect([await isServed(shown), await isServed(spare)]).toEqual([true, false]);
  });

  it('are small pictures', async () => {
    const storage = await storageOf(admin.client);
    await expect(uploadLogo(storage, picture('text/html'))).rejects.toThrow(/mime/i);
    await expect(uploadLogo(storage, picture('image/png', MAX_LOGO_BYTES + 1))).rejects.toThrow(/size|large/i);
  });
});

describe('an admin', () => {
  const found = async (query: string, filter: 'all' | 'admins' | 'suspended' = 'all') =>
    (await fetchAccounts(admin.client, { ...FIRST_PAGE, query, filter })).rows.map(({ id }) => id);

  it('finds a user by username, name or address', async () => {
    for (const query of ['VANLIG', 'åkerlund', user.email]) expect(await found(query)).toEqual([user.id]);
    expect(await found('', 'admins')).toEqual([admin.id]);
  });

  it('renames a user, within the rules for names and from the name that was seen', async () => {
    const rename = async (username: string, to: string) =>
      (await refusal(renameUser(admin.client, { id: user.id, username }, to)))?.reason;
    expect(await rename('vanlig', 'CHEF')).toBe('usernameTaken');
    expect(await rename('vanlig', 'a b')).toBe('invalid');
    expect(await rename('vanlig', 'omdöpt')).toBeUndefined();
    expect(await rename('vanlig', 'igen')).toBe('changed');
    expect((await fetchLog(admin.client, { ...FIRST_PAGE, query: 'omdöpt' })).rows).toMatchObject([
      { action: 'user.rename', admin: 'chef', subject: 'omdöpt' },
    ]);
  });

  it('suspends a user, whose open session can then write nothing, and reinstates them', async () => {
    const { id, email, password, client } = await signedInUser(backend);
    const signIn = async () => (await visitorClient(backend).auth.signInWithPassword({ email, password })).data.session;
    await setSuspended(admin.client, id, true);
    expect(await found('', 'suspended')).toEqual([id]);
    expect(await refusal(submitCode(client, id, { code: 'X', store: 'X' }))).toMatchObject({ reason: 'suspended' });
    expect((await client.from('profiles').update({ username: 'nytt' }).eq('user_id', id)).status).toBe(403);
    expect(await refusal(setAdmin(admin.client, id, true))).toMatchObject({ reason: 'notEligible' });
    expect((await client.auth.refreshSession()).error).not.toBeNull();
    expect(await signIn()).toBeNull();

    await setSuspended(admin.client, id, false);
    expect(await signIn()).toMatchObject({ user: { id } });
  });

  it('grants and revokes the role, but never the last one', async () => {
    const asUser = async () => (await refusal(fetchLog(user.client, FIRST_PAGE)))?.reason;
    await setAdmin(admin.client, user.id, true);
    expect(await asUser()).toBeUndefined();
    expect(await refusal(setSuspended(admin.client, user.id, true))).toMatchObject({ reason: 'isAdmin' });
    await setAdmin(user.client, user.id, false);
    expect(await asUser()).toBe('forbidden');
    expect(await refusal(setAdmin(admin.client, admin.id, false))).toMatchObject({ reason: 'lastAdmin' });
  });
});
