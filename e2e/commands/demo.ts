// Runs the built extension on a practice shop without a display, and prints what the shop saw.
import { formatMoney } from '@sparven/shared/domain/money';
import { DEMO_STORES, type DemoStore } from '../shop/demo-stores.ts';
import { startRig } from '../support/rig.ts';

const kronor = (minor: number): string => formatMoney({ minor, currency: 'SEK' }, 'sv-SE');

console.log('Starting the backend, building the extension and opening a browser…');
await using rig = await startRig();
const shop = await rig.openShop(DEMO_STORES[0] as DemoStore);
const { cart, store } = shop;
const before = cart.total;
console.log(
  `\n${store.name} (a made-up shop): ${kronor(before)} to pay, ${store.codes.length} codes in the catalogue.\n`,
);

shop.afterAnswer = ({ typed, outcome }) =>
  console.log(`  ${typed.padEnd(16)}${outcome.padEnd(12)}${kronor(cart.total)}`);
const tab = await rig.browser.newPage();
await tab.goto(rig.shops.urlOf(store.domain));
await tab.locator('sparven-panel [data-action="start"]').click();
const started = performance.now();
const saved = Number(
  await tab.locator('sparven-panel [data-state="done"]').getAttribute('data-saved', { timeout: 90_000 }),
);
const seconds = ((performance.now() - started) / 1000).toFixed(1);

console.log(`\nLeft applied: ${cart.applied.join(', ') || 'no code'}`);
console.log(`Saved ${kronor(saved)} in ${seconds} s: ${kronor(before)} became ${kronor(cart.total)}.`);
if (saved !== before - cart.total || cart.harms.length > 0) {
  console.error('The panel and the shop’s own books disagree.');
  process.exitCode = 1;
}
