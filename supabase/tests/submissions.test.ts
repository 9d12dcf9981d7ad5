import { fetchLog } from '@sparven/shared/client/admin/log';
import { fetchSubmissions, reviewSubmissions, type Review, type Submission } from '@sparven/shared/client/admin/review';
import { importCodes } from '@sparven/shared/client/code-imports';
import {
  fetchOwnSubmissions,
  fetchSubmissionWaitMs,
  submitCode,
  suggestStores,
  type NewSubmission,
} from '@sparven/shared/client/submissions';
import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { serviceClient, signedInAdmin, signedInUser, visitorClient } from '../testing/clients.ts';
import { ageSubmissions, FIRST_PAGE, publishedCodes, refusal, submitAfterCooldown } from '../testing/supply.ts';
import { startTestBackend } from '../testing/test-backend.ts';

const backend = await startTestBackend();
afterAll(() => backend.close());

const user = await signedInUser(backend, { username: 'tipsare' });
const admin = await signedInAdmin(backend);
const colleague = await signedInAdmin(backend);
const DOMAIN = 'angen.example.com';
const NOW = new Date().toISOString();

beforeEach(async () => {
  await backend.sql('truncate stores, coupon_submissions, private.admin_log cascade');
  await importCodes(serviceClient(backend), [
    { domain: DOMAIN, store: 'Ängen', code: 'KÄND' },
    { domain: 'tvilling.example.org', store: 'Tvilling', code: 'A' },
    { domain: 'tvilling.example.net', store: 'Tvilling', code: 'A' },
  ]);
});

const table = (who: typeof user) => who.client.from('coupon_submissions');
const submit = (code: string, more?: Partial<NewSubmission>) =>
  submitAfterCooldown(backend, user, { code, store: 'ängen', ...more });
const published = () => publishedCodes(backend, DOMAIN);

async function seen(code: string): Promise<Submission> {
  for (const trashed of [false, true]) {
    const [row] = (await fetchSubmissions(admin.client, { ...FIRST_PAGE, query: code, trashed })).rows;
    if (row) return row;
  }
  throw new Error(`Nobody has submitted ${code}`);
}

async function review(code: string, how: Review) {
  return Object.values(await reviewSubmissions(admin.client, [await seen(code)], how))[0];
}

describe('submitting', () => {
  it('forces owner and status, and takes no review fields', async () => {
    const row = { user_id: admin.id, coupon_code: ' NY10 ', store_name: 'Ängen' };
    for (const forged of [{ reviewed_by: admin.id }, { created_at: '2001-01-01' }, { notes: 'OK' }, { code_id: 1 }])
      expect((await table(user).insert({ ...row, ...forged })).status).toBe(403);
    expect((await visitorClient(backend).from('coupon_submissions').insert(row)).status).toBe(401);

    const { data } = await table(user)
      .insert({ ...row, status: 'approved' })
      .select()
      .single();
    expect(data).toMatchObject({ user_id: user.id, coupon_code: 'NY10', status: 'pending', reviewed_by: null });
    expect(await published()).toEqual(['KÄND']);
  });

  it('allows one submission in 180 seconds, also within one request', async () => {
    const rows = ['A1', 'A2'].map((coupon_code) => ({ user_id: user.id, coupon_code, store_name: 'Ängen' }));
    expect((await table(user).insert(rows)).status).toBe(429);
    await submit('FÖRST');
    await ageSubmissions(backend, 120);
    const next = () => refusal(submitCode(user.client, user.id, { code: 'SEDAN', store: 'Ängen' }));
    const early = await next();
    expect(early?.reason).toBe('cooldown');
    expect(Number(early?.about)).toBeLessThanOrEqual(60);
    expect(await fetchSubmissionWaitMs(user.client)).toBeGreaterThan(0);
    await ageSubmissions(backend, 60);
    expect(await fetchSubmissionWaitMs(user.client)).toBe(0);
    expect(await next()).toBeNull();
  });

  it.each<[string, string, Partial<NewSubmission>]>([
    ['duplicate', 'känd', {}],
    ['duplicate', 'KÄND', { store: 'Annat namn', domain: `kassa.${DOMAIN}` }],
    ['duplicate', 'väntar', { store: DOMAIN }],
    ['expired', 'GAMMAL', { expiresOn: '2020-01-01' }],
    ['invalid', '  ', {}],
    ['invalid', 'X'.repeat(65), {}],
    ['invalid', 'X', { domain: 'javascript:alert(1)' }],
  ])('refuses as %s: %j %j', async (reason, code, more) => {
    await submit('VÄNTAR');
    expect(await refusal(submit(code, more))).toMatchObject({ reason });
  });

  it('takes the same code for another store', async () => {
    await submit('LIKA');
    expect(await refusal(submit('LIKA', { store: 'Okänd butik' }))).toBeNull();
  });

  it('shows users their own submissions with the reason, and never the admins’ note', async () => {
    await submitCode(admin.client, admin.id, { code: 'ANNANS', store: 'Ängen' });
    await submit('MIN');
    await review('MIN', { action: 'note', text: 'Tredje gången' });
    await review('MIN', { action: 'reject', text: 'Fungerar inte' });
    expect((await table(user).select()).data).toHaveLength(1);
    const own = await fetchOwnSubmissions(user.client, user.id, FIRST_PAGE);
    expect(own).toMatchObject({ total: 1, rows: [{ status: 'rejected', notes: 'Fungerar inte' }] });
    expect(JSON.stringify(own)).not.toContain('Tredje');
    expect((await seen('MIN')).note).toBe('Tredje gången');
  });

  it('suggests stores by name or domain', async () => {
    const suggest = async (text: string) => (await suggestStores(visitorClient(backend), text)).map(({ name }) => name);
    expect(await Promise.all(['ÄNG', 'angen.ex', '%%', 'ä'].map(suggest))).toEqual([['Ängen'], ['Ängen'], [], []]);
  });
});

describe('plain calls on the table', () => {
  it('approve, trash, restore and delete, and the catalogue and the log follow', async () => {
    await table(user)
      .insert({ user_id: user.id, coupon_code: 'RÅ10', store_name: 'Ängen', status: 'pending' })
      .throwOnError();
    const { data } = await table(admin).select().is('deleted_at', null).order('created_at', { ascending: false });
    const id = data?.[0]?.id ?? '';
    const approved = () =>
      table(admin).select('coupon_code, store_name').eq('status', 'approved').is('deleted_at', null);

    await table(admin)
      .update({ status: 'approved', reviewed_at: NOW, reviewed_by: user.id })
      .eq('id', id)
      .throwOnError();
    expect((await table(user).select().single()).data?.reviewed_by).toBe(admin.id);
    expect((await approved()).data).toEqual([{ coupon_code: 'RÅ10', store_name: 'Ängen' }]);
    expect(await published()).toEqual(['KÄND', 'RÅ10']);
    expect((await table(colleague).update({ status: 'rejected' }).eq('id', id)).status).toBe(409);

    await table(admin).update({ deleted_at: NOW }).eq('id', id).throwOnError();
    expect(await published()).toEqual(['KÄND']);
    await table(admin).update({ deleted_at: null }).eq('id', id).throwOnError();
    expect(await published()).toEqual(['KÄND', 'RÅ10']);
    await table(admin).delete().eq('id', id).throwOnError();
    expect(await published()).toEqual(['KÄND']);

    const { rows } = await fetchLog(admin.client, FIRST_PAGE);
    expect(rows.map(({ action }) => action.replace('submission.', ''))).toEqual([
      'delete',
      'restore',
      'trash',
      'approve',
    ]);
  });

  it('approve a code for an unknown store, which is published when an admin names the store', async () => {
    await submit('VILSE', { store: 'Okänd butik' });
    await table(admin).update({ status: 'approved' }).eq('coupon_code', 'VILSE').throwOnError();
    expect(await seen('VILSE')).toMatchObject({ status: 'approved', isPublished: false, store: null });
    expect(await review('VILSE', { action: 'approve', store: { domain: DOMAIN, name: '' } })).toBe('done');
    expect(await published()).toEqual(['KÄND', 'VILSE']);
  });
});

describe('review', () => {
  it('publishes terms and expiry, to the end of the day in Stockholm', async () => {
    await submit('SOMMAR', { expiresOn: '2099-06-30', terms: 'Ej rea' });
    await review('SOMMAR', { action: 'approve' });
    expect(await backend.sql("select terms, expires_at from codes where source = 'submission'")).toEqual([
      { terms: 'Ej rea', expires_at: '2099-06-30T21:59:59+00:00' },
    ]);
  });

  it.each<Partial<NewSubmission>>([{ store: 'Tvilling' }, { store: 'Okänd' }, { domain: 'ny.example.com' }])(
    'asks which store %j is, and can make a new one',
    async (unclear) => {
      await submit('VAR', unclear);
      expect(await review('VAR', { action: 'approve' })).toBe('unclear');
      expect(await review('VAR', { action: 'approve', store: { domain: 'ny.example.com', name: 'Ny' } })).toBe('done');
      expect((await seen('VAR')).store?.name).toBe('Ny');
      expect(await publishedCodes(backend, 'ny.example.com')).toEqual(['VAR']);
    },
  );

  it('never takes over, or withdraws, a code that came another way', async () => {
    await submit('SENARE');
    await importCodes(serviceClient(backend), [{ domain: DOMAIN, code: 'senare' }]);
    expect((await seen('SENARE')).isDuplicate).toBe(true);
    expect(await review('SENARE', { action: 'approve' })).toBe('duplicate');
    await table(admin).update({ status: 'approved' }).eq('coupon_code', 'SENARE').throwOnError();
    await review('SENARE', { action: 'trash' });
    expect(await published()).toEqual(['KÄND', 'senare']);
  });

  it('lets an expired code be submitted and published anew', async () => {
    await backend.sql("update codes set expires_at = now() - interval '1 day'");
    await submit('KÄND');
    expect(await review('KÄND', { action: 'approve' })).toBe('done');
    expect(await published()).toEqual(['KÄND']);
  });

  it('leaves alone what another admin has changed, and does the rest of a bulk action', async () => {
    for (const code of ['ETT', 'TVÅ']) await submit(code);
    const [one, two] = [await seen('ETT'), await seen('TVÅ')];
    await reviewSubmissions(colleague.client, [one], { action: 'reject', text: 'Nej' });
    expect(await reviewSubmissions(admin.client, [one, two], { action: 'approve' })).toEqual({
      [one.id]: 'changed',
      [two.id]: 'done',
    });
    expect(await published()).toEqual(['KÄND', 'TVÅ']);
  });

  it('deletes for good only from the trash', async () => {
    await submit('BORT');
    const results = [];
    for (const action of ['delete', 'trash', 'approve', 'delete'] as const)
      results.push(await review('BORT', { action }));
    expect(results).toEqual(['skipped', 'done', 'skipped', 'done']);
    expect((await table(admin).select()).data).toEqual([]);
  });

  it('keeps the code when the reviewer and the submitter delete their accounts', async () => {
    const [leaver, reviewer] = [await signedInUser(backend), await signedInAdmin(backend)];
    await submitCode(leaver.client, leaver.id, { code: 'KVAR', store: 'Ängen' });
    await reviewSubmissions(reviewer.client, [await seen('KVAR')], { action: 'approve' });
    for (const { id } of [reviewer, leaver]) await backend.sql('delete from auth.users where id = $1', [id]);
    expect(await published()).toEqual(['KÄND', 'KVAR']);
  });

  it('searches, filters and pages past the API’s row limit', async () => {
    await backend.sql(
      `insert into coupon_submissions (user_id, coupon_code, store_name, status, created_at)
      select $1, 'M' || n, 'Många', (case when n % 10 = 0 then 'rejected' else 'pending' end)::submission_status,
        now() - n * interval '1 second' from generate_series(1, 1100) as n`,
      [user.id],
    );
    const find = (search: object) => fetchSubmissions(admin.client, { query: '', offset: 0, limit: 1, ...search });
    expect(await find({ offset: 1099 })).toMatchObject({
      total: 1100,
      rows: [{ code: 'M1100', submitter: 'tipsare' }],
    });
    expect(await find({ status: 'rejected', query: 'MÅNGA' })).toMatchObject({ total: 110, rows: [{ code: 'M10' }] });
    expect((await find({ query: 'TIPSARE', limit: 5000 })).rows).toHaveLength(100);
    expect((await find({ query: '%' })).total).toBe(0);
  });
});
