import { afterAll, expect, it } from 'vitest';
import { startTestBackend } from '../testing/test-backend.ts';

const backend = await startTestBackend();
afterAll(() => backend.close());

const TODAY = 'private.today()';
const YEAR = `date_trunc('year', ${TODAY}::timestamp)`;

it.each([
  ['private.analytics_events', 'day', '', `${TODAY} - 89`, `${TODAY} - 90`],
  ['private.analytics_batches', 'id, day', 'gen_random_uuid(),', `${TODAY} - 7`, `${TODAY} - 8`],
  [
    'daily_aggregates',
    'visits, date',
    '1,',
    `(${TODAY} - interval '3 years')::date + 1`,
    `${TODAY} - interval '3 years'`,
  ],
  [
    'consent_logs',
    'consent_id, version, analytics, marketing, created_at',
    'gen_random_uuid(), 1, true, true,',
    "now() - interval '3 years' + interval '10 minutes'",
    "now() - interval '3 years'",
  ],
  ['private.credit_claims', 'hash, claims, expires_on', 'extensions.gen_random_bytes(8), 1,', `${TODAY} + 1`, TODAY],
  [
    'payouts',
    'amount_ore, method, holder, account, paid_at',
    "1, 'swish', 'Test', '0701740605',",
    `${YEAR} - interval '7 years'`,
    `${YEAR} - interval '7 years 1 day'`,
  ],
])('%s keeps its last day and loses the one before', async (table, columns, values, oldestKept, tooOld) => {
  const add = (moment: string) => backend.sql(`insert into ${table} (${columns}) values (${values} ${moment})`);
  await add(oldestKept);
  const kept = await backend.sql(`select * from ${table}`);
  await add(tooOld);
  await backend.runJob('enforce-retention');
  expect(await backend.sql(`select * from ${table}`)).toEqual(kept);
});

it('leaves no trace of a deleted aggregate in the dashboard’s own sums', async () => {
  await backend.sql('delete from daily_aggregates');
  await backend.sql(`insert into daily_aggregates (date, visits)
    select (${TODAY} - interval '3 years')::date + later, 1 from generate_series(-20, 20) as later`);
  await backend.runJob('enforce-retention');
  for (const table of ['daily_aggregates', 'private.daily_totals', 'private.weekly_aggregates'])
    expect(await backend.sql(`select sum(visits) from ${table}`)).toEqual([{ sum: 20 }]);
});
