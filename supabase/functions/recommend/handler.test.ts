import { deleteProductFeed, fetchProductFeeds, importProductFeed } from '@sparven/shared/client/admin/product-feeds';
import { comparePrices } from '@sparven/shared/client/comparison';
import { addToWishlist } from '@sparven/shared/client/wishlist';
import { afterAll, expect, it, vi } from 'vitest';
import { invoke } from '../../testing/billing.ts';
import { signedInAdmin } from '../../testing/clients.ts';
import { startJsonService } from '../../testing/json-service.ts';
import { addStore, FLASK, userOnPlan } from '../../testing/plans.ts';
import { startTestBackend } from '../../testing/test-backend.ts';

const model = await startJsonService<{ messages: { content: string }[] }>();
const backend = await startTestBackend({
  functionEnv: { MODEL_API_URL: model.url, MODEL_NAME: 'stand-in', MODEL_PROVIDER: 'Modellbolaget' },
});
afterAll(() => Promise.all([backend.close(), model.close()]));

const admin = await signedInAdmin(backend);
const user = await userOnPlan(backend, 'platinum');
const storeId = await addStore(backend, 'Butiken', 'butik.example');
await backend.sql("insert into codes (store_id, code, discount) values ($1, 'HEMLIG', '10 %')", [storeId]);
await addToWishlist(user.client, 'https://butik.example/termos', { ...FLASK, price: 134900 });

const importAt = (...prices: number[]) => {
  const products = prices.map((price, n) => ({
    ...FLASK,
    gtin: n ? '2000000000015' : FLASK.gtin,
    url: 'https://billig.example/t',
    price,
  }));
  return importProductFeed(admin.client, { domain: 'billig.example', products }, 'feed.xml');
};
const answerWith = (ranking: object[]) =>
  (model.answer = () => ({ json: { choices: [{ message: { content: JSON.stringify({ ranking }) } }] } }));
const ask = () => invoke(user, 'recommend', { language: 'sv', useModel: true });

it('replaces a feed whole or not at all', async () => {
  await importAt(1);
  await importAt(119900);
  await expect(importAt(5, -5)).rejects.toThrow();
  expect(await fetchProductFeeds(admin.client)).toMatchObject([{ store: 'billig.example', products: 1 }]);
  expect(await comparePrices(user.client, FLASK.gtin)).toMatchObject([{ price: 119900, source: 'feed' }]);
});

it('is refused below Platinum', async () => {
  for (const plan of ['basic', 'premium'] as const)
    expect(await invoke(await userOnPlan(backend, plan), 'recommend', { useModel: true })).toMatchObject({
      status: 403,
      reason: 'planNeeded',
    });
});

it('computes the advice with its evidence, and sends nothing to the model unasked', async () => {
  expect(await invoke(user, 'recommend')).toMatchObject({
    byModel: false,
    modelProvider: 'Modellbolaget',
    recommendations: [
      { kind: 'cheaperElsewhere', gain: 15000, offer: { store: 'billig.example' } },
      { kind: 'codeAvailable', code: { code: 'HEMLIG' } },
    ],
  });
  expect(model.calls).toEqual([]);
});

it('takes the model’s order and words, but no advice or number of its own', async () => {
  answerWith([
    { id: 7, text: 'Köp en båt.' },
    { id: 1, text: 'Koden ger 90 %.' },
    { id: 0, text: 'Den kostar 1 199 kr, alltså 150 kr mindre.' },
    { id: 0, text: 'Igen.' },
  ]);
  const { byModel, recommendations } = await ask();
  expect([byModel, recommendations.map(({ kind, wording }) => [kind, wording])]).toEqual([
    true,
    [
      ['codeAvailable', undefined],
      ['cheaperElsewhere', 'Den kostar 1 199 kr, alltså 150 kr mindre.'],
    ],
  ]);
  expect(JSON.stringify(model.calls)).not.toMatch(new RegExp(`${user.id}|${user.email}|HEMLIG|https:`));
});

it('falls back, unlabelled, when the model fails, and limits how often it is asked', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  model.answer = () => ({ status: 500 });
  expect(await ask()).toMatchObject({ byModel: false, recommendations: [{}, {}] });
  await backend.sql("update private.allowances set used = 10, ends_at = now() + interval '1 hour'");
  expect((await ask()).status).toBe(429);
});

it('forgets a feed that is deleted or over 30 days old', async () => {
  await backend.sql("update private.product_feeds set imported_at = now() - interval '31 days'");
  expect(await comparePrices(user.client, FLASK.gtin)).toEqual([]);
  await importAt(5);
  await deleteProductFeed(admin.client, (await fetchProductFeeds(admin.client))[0].id);
  expect(await comparePrices(user.client, FLASK.gtin)).toEqual([]);
});
