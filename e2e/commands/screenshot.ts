// Makes the README's picture and the stores', from real runs in a practice shop.
import path from 'node:path';
import type { Page } from '@playwright/test';
import { DEMO_STORES, type DemoStore } from '../shop/demo-stores.ts';
import { backgroundWorker } from '../support/extension.ts';
import { watchPanel } from '../support/fixtures.ts';
import { openPopup } from '../support/popup.ts';
import { startRig } from '../support/rig.ts';
import { ROOT } from '../support/run.ts';

const README_PICTURE = path.join(ROOT, 'docs/images/panel.png');
const STORE_PICTURES = path.join(ROOT, 'extension/.output/store');
/** What Chrome, Edge and Firefox ask for, and one of the sizes that Apple takes. */
const SIZE = { width: 1280, height: 800 };
const SHOWN_WHILE_TRYING = 4;

/** A headless browser has no toolbar, so the popup is drawn where it would hang. */
async function layPopupOver(tab: Page): Promise<void> {
  await using popup = await openPopup(tab);
  await popup.getByRole('listitem').first().waitFor();
  const src = `data:image/png;base64,${(await popup.screenshot()).toString('base64')}`;
  const style = 'position:fixed;top:12px;right:40px;border-radius:12px;box-shadow:0 12px 48px #0006';
  await tab.evaluate(
    async (picture) => {
      await document.body.appendChild(Object.assign(new Image(), picture)).decode();
    },
    { src, style },
  );
}

await using rig = await startRig();
const shop = await rig.openShop(DEMO_STORES[0] as DemoStore);

for (const language of ['sv', 'en']) {
  const settings = JSON.stringify({ settings: { version: 1, data: { language } } });
  await (await backgroundWorker(rig.browser)).evaluate(`chrome.storage.local.set(${settings})`);
  const cart = shop.reset({ language });
  await using tab = await rig.browser.newPage();
  const capture = (name: string): Promise<Buffer> =>
    tab.screenshot({ path: path.join(STORE_PICTURES, `${language}-${name}.png`), animations: 'disabled' });
  await tab.setViewportSize(SIZE);
  await tab.goto(rig.shops.urlOf(shop.store.domain));

  const { start, run } = watchPanel(tab);
  await start.waitFor();
  await capture('1-offer');
  shop.beforeAnswer = async () => void (cart.tried.length === SHOWN_WHILE_TRYING - 1 && (await capture('2-trying')));
  if ((await run()) === 0) throw new Error('The run saved nothing, so there is nothing to show.');
  await capture('3-result');
  if (language === 'sv') await tab.screenshot({ path: README_PICTURE });

  await tab.goto(rig.shops.urlOf(shop.store.domain, shop.listings[0]?.path));
  await layPopupOver(tab);
  await capture('4-popup');
}
console.log(
  `Wrote ${path.relative(ROOT, README_PICTURE)} and eight pictures in ${path.relative(ROOT, STORE_PICTURES)}`,
);
