// Something for an admin to review. Added once, so that what they then do with it survives a restart.
import type { Backend } from '../backend.ts';

/** It has no password, so nobody can sign in as it. */
const SUBMITTER = { id: '00000000-0000-4000-8000-000000000005', username: 'demo-tipsare', full_name: 'Demo Tipsare' };

const SUBMISSIONS = [
  { code: 'HÖSTTUR15', store: 'Fjällboden', terms: 'Gäller inte reavaror.', daysLeft: 30 },
  { code: 'BRYGG50', store: 'Kaffekvarnen', domain: 'kaffekvarnen.localhost' },
  { code: 'NYSTAN10', store: 'Garnkorgen', domain: 'garnkorgen.localhost', daysLeft: 14 },
  { code: 'SADEL5', store: 'Trampa', daysLeft: 60, status: 'approved' },
  { code: 'PERSONAL40', store: 'Ljudladan', status: 'rejected', reason: 'Personalrabatter får inte delas.' },
  { code: 'TESTTEST', store: 'Provbutiken', trashed: true },
];

const REPORTS = [
  {
    site: 'garnkorgen.localhost',
    browser: 'Firefox',
    field: false,
    note: 'Exempel: kodfältet syns först i sista steget.',
  },
  { site: 'garnkorgen.localhost', browser: 'Chrome', field: false },
  { site: 'bokholken.localhost', browser: 'Edge', field: true, note: 'Exempel: den första koden fungerade inte.' },
];

export async function seedSupply({ sql }: Backend): Promise<void> {
  const { id, ...metadata } = SUBMITTER;
  const [isNew] = await sql(
    `insert into auth.users (id, email, email_confirmed_at, raw_user_meta_data)
    values ($1, 'tipsare@sparven.test', now(), $2) on conflict do nothing returning id`,
    [id, metadata],
  );
  if (!isNew) return;

  for (const [index, { code, store, domain, terms, daysLeft, status, reason, trashed }] of SUBMISSIONS.entries()) {
    await sql(
      `insert into public.coupon_submissions
        (user_id, coupon_code, store_name, shop_domain, terms, expires_on, created_at, deleted_at)
      values ($1, $2, $3, $4, $5, current_date + $6::integer, now() - make_interval(hours => $7), case when $8 then now() end)`,
      [id, code, store, domain, terms, daysLeft, 1 + index * 7, trashed],
    );
    if (!status) continue;
    await sql('update public.coupon_submissions set status = $3, notes = $4 where user_id = $1 and coupon_code = $2', [
      id,
      code,
      status,
      reason,
    ]);
  }

  for (const { site, browser, field, note } of REPORTS) {
    await sql(
      `insert into private.shop_reports (site, version, browser, diagnosis, note) values ($1, '0.1.0', $2, $3, $4)`,
      [site, browser, { field, opener: false, button: field, total: true }, note],
    );
  }
  // The practice shop refuses this code too.
  await sql(
    `update public.codes set failed_count = 6, failure_streak = 6
    where code = 'BOKREA40' and store_id = (select store_id from public.store_domains where domain = 'bokholken.localhost')`,
  );
}
