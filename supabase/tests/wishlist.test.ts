import { comparePrices } from '@sparven/shared/client/comparison';
import {
  addToWishlist,
  fetchWishlist,
  removeFromWishlist,
  reportRecheck,
  setTargetPrice,
} from '@sparven/shared/client/wishlist';
import { WISHLIST_LIMIT } from '@sparven/shared/domain/plans';
import { afterAll, expect, it } from 'vitest';
import { visitorClient } from '../testing/clients.ts';
import { addStore, FLASK, refused, setPlan, userOnPlan } from '../testing/plans.ts';
import { startTestBackend } from '../testing/test-backend.ts';

const backend = await startTestBackend();
afterAll(() => backend.close());

await addStore(backend, 'Butiken', 'butik.example');
const URL = 'https://www.butik.example/termos';
const [basic, other, platinum] = [
  await userOnPlan(backend, 'basic'),
  await userOnPlan(backend, 'basic'),
  await userOnPlan(backend, 'platinum'),
];
const item = { id: await addToWishlist(basic.client, `${URL}?utm_source=x#top`, FLASK), gtin: FLASK.gtin };

it("answers the specification's select and delete, for the owner only", async () => {
  const second = await addToWishlist(basic.client, 'https://www.annan.example/p', { ...FLASK, name: null });
  const select = ({ client }) =>
    client.from('watchlist').select().eq('user_id', basic.id).order('added_at', { ascending: false });
  expect((await select(basic)).data).toMatchObject([
    { id: second, store_name: 'annan.example' },
    { product_name: 'Termos', store_name: 'Butiken', product_url: URL, discounted_price: 349, savings_amount: 0 },
  ]);
  expect((await select(other)).data).toEqual([]);
  expect((await select({ client: visitorClient(backend) })).status).toBe(401);

  await removeFromWishlist(other.client, second);
  expect((await select(basic)).data).toHaveLength(2);
  await removeFromWishlist(basic.client, second);
  expect((await select(basic)).data).toHaveLength(1);
});

it('tells its refusals apart', async () => {
  expect(await refused(addToWishlist(basic.client, URL, FLASK))).toBe('duplicate');
  expect(await refused(addToWishlist(basic.client, 'javascript:alert(1)', FLASK))).toBe('badAddress');
  expect(await refused(addToWishlist(basic.client, `${URL}2`, { ...FLASK, price: -1 }))).toBe('invalid');
  expect(await refused(addToWishlist(visitorClient(backend), URL, FLASK))).toBe('signedOut');
  expect(await refused(reportRecheck(other.client, item, FLASK))).toBe('gone');
  expect(await refused(setTargetPrice(basic.client, item.id, 100))).toBe('planNeeded');
  expect((await basic.client.from('watchlist').update({ target_price: 1 }).eq('id', item.id)).status).toBe(403);
});

it('takes a recheck once, never from a page that failed, and shows it to nobody else', async () => {
  await addToWishlist(platinum.client, URL, FLASK);
  const changedBy = async (product) => (await reportRecheck(basic.client, item, product)).changed;
  const cheaper = { ...FLASK, price: 100 };
  for (const page of [null, { ...cheaper, currency: 'EUR' }, { ...cheaper, gtin: '2000000000015' }])
    expect(await changedBy(page)).toBe(false);
  expect([await changedBy(cheaper), await changedBy(cheaper)]).toEqual([true, false]);

  expect((await fetchWishlist(basic.client)).items).toMatchObject([
    { price: 100, previousPrice: 34900, firstPrice: 34900, watchedBy: 'extension' },
  ]);
  const [served] = (await fetchWishlist(platinum.client)).items;
  expect(served).toMatchObject({ price: 34900, watchedBy: 'server' });
  expect((await reportRecheck(platinum.client, served, cheaper)).item.price).toBe(34900);
  expect(await comparePrices(platinum.client, FLASK.gtin)).toEqual([]);
});

it('holds 50 items on Premium and any number on Platinum, and keeps them all after a downgrade', async () => {
  const user = await userOnPlan(backend, 'premium');
  const add = (n: number) => refused(addToWishlist(user.client, `${URL}/${n}`, FLASK));
  for (let n = 0; n < WISHLIST_LIMIT; n += 1) await add(n);
  expect(await add(50)).toBe('listFull');
  await setPlan(backend, user, 'platinum');
  expect(await add(50)).toBeNull();

  const watchers = async () => (await fetchWishlist(user.client)).items.map(({ watchedBy }) => watchedBy);
  await setPlan(backend, user, 'premium');
  expect(await watchers()).toEqual(['extension', ...Array(50).fill('server')]);
  await setPlan(backend, user, 'basic');
  expect(await watchers()).toEqual(Array(51).fill('extension'));
});
