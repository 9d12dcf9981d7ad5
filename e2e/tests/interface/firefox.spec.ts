import path from 'node:path';
import type { Browser } from 'puppeteer-core';
import { DEMO_STORES, type DemoStore } from '../../shop/demo-stores.ts';
import type { Switches } from '../../shop/switches.ts';
import { buildExtension } from '../../support/extension.ts';
import { findFirefox, launchFirefox } from '../../support/firefox.ts';
import { expect, test } from '../../support/fixtures.ts';

const CASES: Record<string, Partial<Switches>> = {
  requests: {},
  reloads: { submit: 'reload' },
};

const storeFor = (name: string): DemoStore => ({
  ...(DEMO_STORES[0] as DemoStore),
  name,
  domain: `firefox-${name}.localhost`,
  switches: { speed: 'instant', ...CASES[name] },
});

// One worker, so that Firefox is built for and started once.
test.describe.configure({ mode: 'default' });

let firefox: Browser | undefined;

test.beforeAll(async ({ rig }) => {
  test.setTimeout(300_000);
  const executable = findFirefox();
  test.skip(!executable && !process.env.CI, 'Firefox was not found. Install it, or set FIREFOX_PATH.');
  if (!executable) throw new Error('CI must run Firefox, and none was found or could be installed.');

  // Listed first, so that the catalogue fetched at install has them.
  for (const name of Object.keys(CASES)) await rig.openShop(storeFor(name));
  const { apiUrl, dataDir } = rig.backend;
  const extension = await buildExtension({ browser: 'firefox', apiUrl, outDir: path.join(dataDir, 'firefox') });
  firefox = await launchFirefox(executable, extension);
});
test.afterAll(() => firefox?.close());

for (const name of Object.keys(CASES)) {
  test(`in Firefox, the best code stays in a shop that works by ${name}`, async ({ rig }) => {
    const store = storeFor(name);
    const { cart } = rig.shops.add(store);
    const before = cart.total;
    const tab = await (firefox as Browser).newPage();
    await tab.goto(rig.shops.urlOf(store.domain));
    await tab.bringToFront();
    await tab.locator('sparven-panel >>> [data-action="start"]').click();

    // A reload in mid-run interrupts the question, which is then asked again.
    const claimed = () =>
      tab
        .$eval('sparven-panel >>> [data-state="done"]', (panel) => Number(panel.getAttribute('data-saved')))
        .catch(() => null);
    await expect.poll(claimed, { timeout: 60_000 }).not.toBeNull();
    expect({ applied: cart.applied, harms: cart.harms }).toEqual({ applied: ['FJÄLL20'], harms: [] });
    expect(await claimed()).toBe(before - cart.total);
  });
}
