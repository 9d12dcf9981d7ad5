// Makes the README's picture from a real run in a practice shop.
import path from 'node:path';
import { DEMO_STORES, type DemoStore } from '../shop/demo-stores.ts';
import { watchPanel } from '../support/fixtures.ts';
import { startRig } from '../support/rig.ts';
import { ROOT } from '../support/run.ts';

const PICTURE = path.join(ROOT, 'docs/images/panel.png');

await using rig = await startRig();
const { store } = await rig.openShop(DEMO_STORES[0] as DemoStore);
const tab = await rig.browser.newPage();
await tab.setViewportSize({ width: 1200, height: 780 });
await tab.goto(rig.shops.urlOf(store.domain));
if ((await watchPanel(tab).run()) === 0) throw new Error('The run saved nothing, so there is nothing to show.');
await tab.screenshot({ path: PICTURE });
console.log(`Wrote ${path.relative(ROOT, PICTURE)}`);
