import { comparePrices } from '@sparven/shared/client/comparison';
import { fetchPriceHistory } from '@sparven/shared/client/price-watch';
import { addToWishlist, fetchWishlist, setTargetPrice } from '@sparven/shared/client/wishlist';
import { afterAll, expect, it, vi } from 'vitest';
import { invoke, mailTo } from '../../testing/billing.ts';
import { fakeWeb, productPage, type FakePage } from '../../testing/fake-web.ts';
import { addStore, FLASK, refused, setPlan, userOnPlan } from '../../testing/plans.ts';
import { startTestBackend } from '../../testing/test-backend.ts';
import { REAL_NETWORK } from '../_shared/fetcher/network.ts';
import { checkDueOffers } from './check.ts';

const backend = await startTestBackend();
afterAll(() => backend.close());

const URL = 'https://butik.example/termos?id=1&kund=anna';
const web = fakeWeb(backend);
const [basic, premium, patient] = [
  await userOnPlan(backend, 'basic'),
  await userOnPlan(backend, 'premium'),
  await userOnPlan(backend, 'platinum'),
];
await addToWishlist(basic.client, 'https://annan.example/p', FLASK);
const basicId = await addToWishlist(basic.client, URL, FLASK);
const id = await addToWishlist(premium.client, URL, FLASK);
await setTargetPrice(patient.client, await addToWishlist(patient.client, URL, FLASK), 25000);

/** Lets the server read the page as given, and returns how many alerts each user has had by then. */
async function alertsAfter(page: FakePage): Promise<number[]> {
  web.pages[URL] = page;
  await backend.sql('truncate private.host_paces');
  await backend.sql('update private.offers set next_check_at = now()');
  await Promise.all([checkDueOffers(web.fetcher, 20), checkDueOffers(web.fetcher, 20)]);
  await backend.runJob('send-mail');
  return [basic, premium, patient].map((user) => mailTo(backend, user).length);
}

it('fetches a page once for all who watch it, and nothing for Basic', async () => {
  expect(await alertsAfter(productPage(349))).toEqual([0, 0, 0]);
  await checkDueOffers(web.fetcher, 20);
  expect(web.requests.map(({ url }) => url)).toEqual(['https://butik.example/robots.txt', URL]);
});

it('sees no drop in a page that fails, or shows another product or currency', async () => {
  for (const [page, serverProblem] of [
    [{ status: 500 }, 'unreachable'],
    [{ body: '<h1>Frakt 49 kr</h1>' }, 'noProduct'],
    [productPage(0), 'noProduct'],
    [productPage(30, {}, 'EUR'), 'otherCurrency'],
    [productPage(30, { gtin: '2000000000015' }), 'otherProduct'],
  ] as const) {
    expect(await alertsAfter(page)).toEqual([0, 0, 0]);
    expect((await fetchWishlist(premium.client)).items).toMatchObject([
      { price: 34900, watchedBy: 'extension', serverProblem },
    ]);
  }
});

it('alerts once for each drop, and with a target only at or below it', async () => {
  expect(await alertsAfter(productPage(299))).toEqual([0, 1, 0]);
  expect(await alertsAfter(productPage(299))).toEqual([0, 1, 0]);
  expect(await alertsAfter(productPage(250))).toEqual([0, 2, 1]);
  expect(await alertsAfter(productPage(329))).toEqual([0, 2, 1]);
  expect(mailTo(backend, premium)[0].text).toMatch(/från 349\skr till 299\skr/);
});

it('keeps a history with the lows, for Premium and up', async () => {
  const { points, ...lows } = await fetchPriceHistory(premium.client, id);
  expect(points.map(({ price }) => price)).toEqual([34900, 29900, 25000, 32900]);
  expect(lows).toMatchObject({ low: 25000, low30Days: 25000, high: 34900 });
  await backend.sql("update private.offer_prices set since = since - interval '31 days'");
  expect(await fetchPriceHistory(premium.client, id)).toMatchObject({ low: 25000, low30Days: 32900 });
  expect(await refused(fetchPriceHistory(basic.client, basicId))).toBe('planNeeded');
  expect(await refused(fetchPriceHistory(patient.client, id))).toBe('gone');
});

it('shows a watched price to others only for a known store, and without the personal part of its address', async () => {
  const { client } = await userOnPlan(backend, 'platinum');
  expect(await comparePrices(patient.client, FLASK.gtin)).toMatchObject([{ url: URL, price: 32900 }]);
  expect(await comparePrices(client, FLASK.gtin)).toEqual([]);
  await addStore(backend, 'Butiken', 'butik.example');
  expect(await comparePrices(client, `0${FLASK.gtin}`)).toMatchObject([
    { store: 'Butiken', url: 'https://butik.example/termos?id=1', source: 'watched' },
  ]);
  for (const user of [basic, premium]) expect(await refused(comparePrices(user.client, FLASK.gtin))).toBe('planNeeded');
});

it('stops mailing after a one-click unsubscribe, or a downgrade', async () => {
  const link = mailTo(backend, premium)[0].links.find((url) => url.includes('/unsubscribe'));
  const oneClick = link.replace(backend.siteUrl, `${backend.apiUrl}/functions/v1`);
  expect((await fetch(oneClick, { redirect: 'manual' })).headers.get('location')).toBe(link);
  expect((await fetch(`${oneClick}x`, { method: 'POST' })).status).toBe(404);
  expect((await fetch(oneClick, { method: 'POST' })).status).toBe(204);
  await setPlan(backend, patient, 'basic');
  expect(await alertsAfter(productPage(99))).toEqual([0, 2, 1]);
  expect((await fetchWishlist(premium.client)).items).toMatchObject([{ price: 9900 }]);
});

it('answers add-product from a fresh reading, and refuses bad addresses before any fetch', async () => {
  const user = await userOnPlan(backend, 'basic');
  const resolve = vi.spyOn(REAL_NETWORK, 'resolve').mockResolvedValue(['10.0.0.1']);
  const get = vi.spyOn(REAL_NETWORK, 'get').mockRejectedValue(new Error('No test connects'));
  expect((await invoke(user, 'add-product', { url: URL })).status).toBe(200);
  expect((await fetchWishlist(user.client)).items).toMatchObject([{ name: 'Termos', price: 9900 }]);
  expect(await invoke(user, 'add-product', { url: URL })).toMatchObject({ status: 409, reason: 'duplicate' });
  for (const url of ['javascript:alert(1)', 7])
    expect((await invoke(user, 'add-product', { url })).reason).toBe('badAddress');
  expect(resolve).not.toHaveBeenCalled();
  expect(await invoke(user, 'add-product', { url: 'inne.example/p' })).toMatchObject({
    status: 422,
    reason: 'forbiddenAddress',
  });
  expect(get).not.toHaveBeenCalled();
  expect((await invoke(user, 'watch-prices')).status).toBe(401);
});
