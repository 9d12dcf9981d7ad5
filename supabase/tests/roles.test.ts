import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { grantAdmin, hasRole } from '@sparven/shared/client/roles';
import { afterAll, describe, expect, it } from 'vitest';
import { seedLocalData } from '../local/seed/index.ts';
import { serviceClient, signedInUser, visitorClient } from '../testing/clients.ts';
import { startTestBackend } from '../testing/test-backend.ts';

const backend = await startTestBackend();
afterAll(() => backend.close());

const visitor = visitorClient(backend);
const user = await signedInUser(backend, { role: 'admin' });
const admin = await signedInUser(backend);
await grantAdmin(serviceClient(backend), admin.email);

describe('has_role', () => {
  it('answers about the caller', async () => {
    expect(await hasRole(admin.client, admin.id, 'admin')).toBe(true);
    expect(await hasRole(user.client, user.id, 'admin')).toBe(false);
  });

  it('tells only an admin who else is one', async () => {
    const second = await signedInUser(backend);
    await grantAdmin(serviceClient(backend), second.email);
    expect(await hasRole(admin.client, second.id, 'admin')).toBe(true);
    expect(await hasRole(user.client, second.id, 'admin')).toBe(false);
    expect((await user.client.from('user_roles').select()).data).toEqual([]);
    expect((await visitor.rpc('has_role', { _user_id: admin.id, _role: 'admin' })).status).toBe(401);
  });
});

it('refuses a user who gives themselves a role', async () => {
  expect((await user.client.from('user_roles').insert({ user_id: user.id, role: 'admin' })).status).toBe(403);
  expect((await user.client.from('user_roles').update({ user_id: user.id }).eq('role', 'admin')).status).toBe(403);
  expect((await user.client.rpc('grant_admin', { _email: user.email })).status).toBe(403);
  expect((await visitor.rpc('grant_admin', { _email: user.email })).status).toBe(401);
  expect(await hasRole(user.client, user.id, 'admin')).toBe(false);
});

it('lets an admin read the names of a set of users', async () => {
  const { data } = await admin.client
    .from('profiles')
    .select('user_id, username, full_name')
    .in('user_id', [user.id, admin.id]);
  expect(data).toHaveLength(2);
});

describe('admin:grant', () => {
  const script = path.join(import.meta.dirname, '../commands/grant-admin.ts');
  const local = { SPARVEN_DATA_DIR: backend.dataDir };
  const run = (email: string, env: NodeJS.ProcessEnv) =>
    promisify(execFile)(process.execPath, [script, email], { env });

  it.each([
    ['the local backend', local],
    [
      'a project named by its address and key',
      { SUPABASE_URL: backend.apiUrl, SUPABASE_SECRET_KEY: backend.secretKey },
    ],
  ])('makes an admin on %s', async (_where, env) => {
    const { id, email, client } = await signedInUser(backend);
    expect((await run(email.toUpperCase(), env)).stdout).toContain('is an admin');
    expect(await hasRole(client, id, 'admin')).toBe(true);
  });

  it('refuses an address that nobody has confirmed', async () => {
    const email = 'unconfirmed@example.test';
    await visitor.auth.signUp({ email, password: 'Password1' });
    await expect(run(email, local)).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringContaining('No confirmed account'),
    });
  });
});

it('seeds a basic shopper, an admin, six deals and a partner, the same at every start', async () => {
  const { accounts } = await seedLocalData(backend);
  expect((await seedLocalData(backend)).accounts).toEqual(accounts);
  expect(Object.keys(accounts)).toEqual(['shopper', 'saver', 'admin']);

  for (const [name, account] of Object.entries(accounts)) {
    const client = visitorClient(backend);
    const id = (await client.auth.signInWithPassword(account)).data.user?.id ?? '';
    expect(await hasRole(client, id, 'admin')).toBe(name === 'admin');
    expect((await client.from('profiles').select().eq('user_id', id).single()).data?.subscription_tier).toBe('basic');
  }
  expect((await visitor.from('deals').select()).data).toHaveLength(6);
  expect((await visitor.from('partners').select()).data).toHaveLength(1);
});
