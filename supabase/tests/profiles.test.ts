import { isUsernameAvailable, loadOwnProfile } from '@sparven/shared/client/profiles';
import { signUp } from '@sparven/shared/client/sign-up';
import { usernameProblem } from '@sparven/shared/domain/account-rules';
import { afterAll, describe, expect, it } from 'vitest';
import { signedInUser, visitorClient, type TestUser } from '../testing/clients.ts';
import { startTestBackend } from '../testing/test-backend.ts';

const backend = await startTestBackend();
afterAll(() => backend.close());

const CHECK_VIOLATION = '23514';

const visitor = visitorClient(backend);
const owner = await signedInUser(backend, { username: 'Åsa_Test', full_name: 'Åsa Test' });
const other = await signedInUser(backend);

const stored = async ({ id }: TestUser) => (await backend.sql('select * from profiles where user_id = $1', [id]))[0];
const update = (user: TestUser, change: object) => user.client.from('profiles').update(change).eq('user_id', user.id);
const deleteProfile = ({ id }: TestUser) => backend.sql('delete from profiles where user_id = $1', [id]);

describe('sign-up', () => {
  it('makes a hidden, basic profile', async () => {
    const { data } = await owner.client.from('profiles').select().eq('user_id', owner.id).single();
    expect(data).toMatchObject({
      username: 'Åsa_Test',
      full_name: 'Åsa Test',
      earnings_public: false,
      theme_preference: 'auto',
      subscription_tier: 'basic',
      total_savings: 0,
      total_points: 0,
      current_level: 1,
      seen_premium_welcome: false,
    });
  });

  it('takes nothing but the names from the metadata', async () => {
    const user = await signedInUser(backend, { subscription_tier: 'platinum', total_points: '900' });
    expect(await stored(user)).toMatchObject({ subscription_tier: 'basic', total_points: 0 });
  });

  it('derives a free username from the address when none is given', async () => {
    for (const email of ['kim.test@one.test', 'kim.test@two.test', 'x@three.test']) {
      expect((await visitor.auth.signUp({ email, password: 'Password1' })).error).toBeNull();
    }
    const names = await backend.sql(`select username from profiles where username ~ '^(kimtest|x-)' order by 1`);
    expect(names.map(({ username }) => username)).toEqual([
      'kimtest',
      expect.stringMatching(/^kimtest-\w{6}$/),
      expect.stringMatching(/^x-\w{6}$/),
    ]);
  });

  it('makes no account with a username that is taken in another letter case', async () => {
    const email = 'twin@example.test';
    const { error } = await visitor.auth.signUp({
      email,
      password: 'Password1',
      options: { data: { username: 'åSA_tEST' } },
    });
    expect(error).not.toBeNull();
    expect(await backend.sql('select from auth.users where email = $1', [email])).toEqual([]);
  });

  it('names the format as the fault of a username that has the wrong one', async () => {
    const account = { fullName: 'Test', username: 'a b', email: 'spaced@example.test', password: 'Password1' };
    expect(await signUp({ auth: visitor.auth, tables: visitor }, account, backend.siteUrl)).toBe('usernameFormat');
    expect(await backend.sql('select from auth.users where email = $1', [account.email])).toEqual([]);
  });

  it('tells the loser of a race for a username that it is taken', async () => {
    const client = { auth: visitorClient(backend).auth, tables: visitor };
    const refusals = await Promise.all(
      ['first', 'second'].map((name) =>
        signUp(
          client,
          { fullName: name, username: 'contested', email: `${name}@example.test`, password: 'Password1' },
          backend.siteUrl,
        ),
      ),
    );
    expect(refusals).toEqual(expect.arrayContaining([null, 'usernameTaken']));
  });
});

describe('usernames', () => {
  it('tells a visitor whether one is free, whatever the letter case', async () => {
    expect(await isUsernameAvailable(visitor, 'ÅSA_TEST')).toBe(false);
    expect(await isUsernameAvailable(visitor, 'åsa_test')).toBe(false);
    expect(await isUsernameAvailable(visitor, 'åsa_tes_')).toBe(true);
  });

  it('refuses a change to a taken one', async () => {
    expect((await update(other, { username: 'åsa_test' })).status).toBe(409);
  });

  it('refuses a malformed one with 400, as PostgREST does', async () => {
    const { status } = await update(other, { username: 'a b' });
    expect(status).toBe(400);
  });

  it.each(['abc', 'Örjan-2_x', 'a'.repeat(30), 'ab', 'a'.repeat(31), 'two words', 'a.b', '<b>x</b>', 'аbc', 'a×b'])(
    'judges %j as the form does',
    async (username) =>
      expect((await update(other, { username })).error?.code).toBe(
        usernameProblem(username) ? CHECK_VIOLATION : undefined,
      ),
  );
});

describe('access', () => {
  it('shows a user their own profile only, and a visitor none', async () => {
    expect((await other.client.from('profiles').select('user_id')).data).toEqual([{ user_id: other.id }]);
    expect((await visitor.from('profiles').select()).status).toBe(401);
  });

  it("leaves another's profile alone", async () => {
    const before = await stored(owner);
    await other.client.from('profiles').update({ full_name: 'Changed' }).eq('user_id', owner.id);
    expect((await other.client.from('profiles').delete().eq('user_id', owner.id)).status).toBe(403);
    expect(await stored(owner)).toEqual(before);
  });

  it('lets a user edit their names and settings', async () => {
    const change = {
      full_name: 'New Name',
      username: 'new-name',
      earnings_public: true,
      theme_preference: 'basic',
      seen_premium_welcome: true,
    };
    expect((await update(other, change)).error).toBeNull();
    expect(await stored(other)).toMatchObject(change);
  });

  it.each([
    { subscription_tier: 'platinum' },
    { total_savings: 5000 },
    { total_points: 5000 },
    { current_level: 9 },
    { created_at: '2020-01-01' },
    { user_id: crypto.randomUUID() },
  ])('refuses a user who writes their own %o', async (change) => {
    const before = await stored(owner);
    expect((await update(owner, change)).status).toBe(403);
    expect(await stored(owner)).toEqual(before);
  });

  it('allows a theme only with its plan, and lets the rest be saved after a downgrade', async () => {
    const setTier = (tier: string) =>
      backend.sql('update profiles set subscription_tier = $2 where user_id = $1', [other.id, tier]);
    expect((await update(other, { theme_preference: 'premium' })).status).toBe(403);
    await setTier('premium');
    expect((await update(other, { theme_preference: 'platinum' })).status).toBe(403);
    expect((await update(other, { theme_preference: 'premium' })).error).toBeNull();
    await setTier('basic');
    expect((await update(other, { theme_preference: 'premium', full_name: 'Later' })).error).toBeNull();
  });
});

describe('a missing profile', () => {
  it('cannot be added with a tier, or by someone else', async () => {
    const user = await signedInUser(backend);
    await deleteProfile(user);
    const row = { user_id: user.id, username: 'brand-new' };
    expect((await user.client.from('profiles').insert({ ...row, subscription_tier: 'platinum' })).status).toBe(403);
    expect((await other.client.from('profiles').insert(row)).status).toBe(403);
  });

  it('is made from the sign-up details, under another name if that one has been taken', async () => {
    const user = await signedInUser(backend, { username: 'returning', full_name: 'Re Turning' });
    const account = (await user.client.auth.getUser()).data.user;
    if (!account) throw new Error('Not signed in');

    await deleteProfile(user);
    expect(await loadOwnProfile(user.client, account)).toMatchObject({
      username: 'returning',
      full_name: 'Re Turning',
    });
    await deleteProfile(user);
    await update(other, { username: 'Returning' });
    expect((await loadOwnProfile(user.client, account))?.username).toMatch(/^returning-\w{6}$/);
  });
});
