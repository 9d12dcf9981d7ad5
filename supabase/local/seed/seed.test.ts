import { afterAll, expect, it } from 'vitest';
import { startTestBackend } from '../../testing/test-backend.ts';
import { seedLocalData } from './index.ts';

const backend = await startTestBackend();
afterAll(() => backend.close());

it('fills the savings tables once however often it runs, and leaves the shopper a fresh account', async () => {
  const tables = ['profiles', 'savings', 'credits', 'payouts', 'payout_details', 'daily_aggregates'];
  const counts = () => backend.sql(`select ${tables.map((table) => `(select count(*) from ${table}) as ${table}`)}`);
  await seedLocalData(backend);
  const first = await counts();
  expect(Object.values(first[0] ?? {})).not.toContain(0);
  await seedLocalData(backend);
  expect(await counts()).toEqual(first);
  expect(await backend.sql("select * from profiles where username = 'demo-shopper'")).toMatchObject([
    { total_points: 0, subscription_tier: 'basic', earnings_public: false },
  ]);
});
