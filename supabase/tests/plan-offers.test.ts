import { searchBrands } from '@sparven/shared/client/brands';
import { fetchDeals } from '@sparven/shared/client/deals';
import { fetchPlanCodes } from '@sparven/shared/client/plan-codes';
import { afterAll, expect, it } from 'vitest';
import { visitorClient } from '../testing/clients.ts';
import { addStore, refused, userOnPlan } from '../testing/plans.ts';
import { publishedCodes } from '../testing/supply.ts';
import { startTestBackend } from '../testing/test-backend.ts';

const backend = await startTestBackend();
afterAll(() => backend.close());

const storeId = await addStore(backend, 'Butiken', 'butik.example');
await backend.sql(
  `with plans as (select unnest(enum_range(null::public.plan)) as plan),
    codes as (insert into public.codes (store_id, code, minimum_plan) select $1, plan, plan from plans)
  insert into public.deals (store_id, title, description, discount, affiliate_url, shop_url, expires_on, minimum_plan)
  select $1, plan, 'x', 'x', 'https://butik.example', 'https://butik.example', current_date + 1, plan from plans`,
  [storeId],
);
await backend.sql(
  "insert into public.codes (store_id, code, minimum_plan, expires_at) values ($1, 'old', 'premium', '2020-01-01')",
  [storeId],
);

it.each([
  ['basic', []],
  ['premium', ['premium']],
  ['platinum', ['premium', 'platinum']],
] as const)('gives %s the codes and deals of its own plan and those below', async (plan, paid) => {
  const { client } = await userOnPlan(backend, plan);
  const store = { id: storeId, name: 'Butiken', domains: ['butik.example'], codes: paid.map((code) => ({ code })) };
  expect(await fetchPlanCodes(client)).toEqual({ plan, stores: paid.length > 0 ? [store] : [] });
  expect((await fetchDeals(client, { limit: 9 })).map(({ title }) => title).sort()).toEqual(['basic', ...paid].sort());
});

it('gives a visitor none of them', async () => {
  const visitor = visitorClient(backend);
  expect(await refused(fetchPlanCodes(visitor))).toBe('signedOut');
  expect(await publishedCodes(backend, 'butik.example')).toEqual(['basic']);
  expect(await fetchDeals(visitor, { limit: 9 })).toMatchObject([{ title: 'basic' }]);
  expect((await searchBrands(visitor, { limit: 1 })).brands).toMatchObject([{ deals: 1, codes: 1, premiumCodes: 1 }]);
});
