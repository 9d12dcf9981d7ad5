import { OWN_CODE } from '../../shop/cart.ts';
import { expect, test, watchPanel } from '../../support/fixtures.ts';
import { holdAnswer } from './outcomes.ts';

/** Starts a run on a cart with the shopper's own code, and holds the answer to a worse code that will replace it. */
async function midRun(visit, switches = {}) {
  const visited = await visit({ switches: { ownCode: 'named', ...switches } });
  const { reached, release } = holdAnswer(visited, 'LITEN5');
  await visited.start.click();
  await reached;
  return { ...visited, release };
}

for (const switches of [{}, { submit: 'request-then-reload' }, { submit: 'reload', placement: 'frame' }]) {
  test(`stop puts the shopper’s code back and tries nothing more (${JSON.stringify(switches)})`, async ({ visit }) => {
    const { tab, cart, release, untilDone } = await midRun(visit, switches);
    const stop = tab.locator('sparven-panel [data-action="stop"]');
    await stop.click();
    await expect(stop).toBeDisabled();
    release();
    expect(await untilDone()).toBe(0);
    expect(cart.tried).toEqual(['LITEN5', OWN_CODE]);
  });
}

test('the offer goes when its frame does, and the next page gets its own', async ({ visit }) => {
  const { tab, shop, url, panel, run } = await visit({ switches: { placement: 'frame' } });
  await expect(panel).toHaveAttribute('data-state', 'offer');
  await tab.evaluate("document.querySelector('iframe').src = '/'");
  await expect(panel).toHaveCount(0);
  await tab.reload();
  await run();
  shop.reset({});
  await tab.goto(url);
  await expect(panel).toHaveAttribute('data-state', 'offer');
});

test('typing elsewhere on the page ends the run', async ({ visit }) => {
  const { tab, cart, release, untilDone } = await midRun(visit, { lookAlikes: 'yes' });
  await tab.getByLabel('Portkod').pressSequentially('12');
  release();
  await untilDone();
  expect(cart.applied).toEqual([OWN_CODE]);
  await expect(tab.getByLabel('Portkod')).toBeFocused();
});

test('a cart that is edited elsewhere gives no false saving', async ({ visit }) => {
  const { cart, release, untilDone } = await midRun(visit);
  cart.items.pop();
  release();
  expect(await untilDone()).toBe(0);
  expect(cart.applied).toEqual([OWN_CODE]);
});

test('after the tab is closed, the shopper’s code is put back at the next load', async ({ visit, rig }) => {
  const { tab, cart, url, release } = await midRun(visit);
  await tab.close();
  release();
  await expect.poll(() => cart.applied).toEqual(['LITEN5']);
  const again = await rig.browser.newPage();
  await again.goto(url);
  expect(await watchPanel(again).untilDone()).toBe(0);
  expect(cart.applied).toEqual([OWN_CODE]);
});

test('after leaving for another page, the shopper’s code is put back on return', async ({ visit }) => {
  const { tab, cart, url, release } = await midRun(visit);
  await tab.goto(new URL('/', url).href);
  release();
  await expect.poll(() => cart.applied).toEqual(['LITEN5']);
  await tab.goto(url);
  await watchPanel(tab).untilDone();
  expect([[OWN_CODE], ['BÄST20']]).toContainEqual(cart.applied);
});

test('a second tab cannot start while the first one runs', async ({ visit, rig }) => {
  const { cart, url, release, untilDone } = await midRun(visit);
  const second = await rig.browser.newPage();
  await second.goto(url);
  const other = watchPanel(second);
  await other.start.click();
  await expect(other.panel).toHaveAttribute('data-state', 'blocked');
  expect(cart.tried).toEqual([]);
  release();
  await untilDone();
  expect(cart.applied).toEqual(['BÄST20']);
});

test('a run outlives both page reloads and the background worker', async ({ visit, rig }) => {
  const visited = await visit({ switches: { submit: 'reload', secondCode: 'refuse' } });
  const devtools = await rig.browser.newCDPSession(await rig.browser.newPage());
  await devtools.send('ServiceWorker.enable');
  let stops = 0;
  visited.shop.beforeAnswer = async () => {
    await devtools.send('ServiceWorker.stopAllWorkers');
    stops += 1;
  };
  await visited.tab.bringToFront();
  expect(await visited.run()).toBe(visited.before - visited.cart.total);
  expect(visited.cart.applied).toEqual(['BÄST20']);
  expect(stops).toBeGreaterThan(3);
});
