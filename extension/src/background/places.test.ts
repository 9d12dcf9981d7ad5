import 'fake-indexeddb/auto';
import '../testing/fake-browser.ts';
import { expect, test } from 'vitest';
import { saveChanges } from '../catalog/save.ts';
import { isTrustedFrame, noteArrival, shopHostname } from './places.ts';

let lastTabId = 0;

/** The shop that a tab is in after following links through the hosts. */
async function shopAfter(...hosts) {
  const tabId = ++lastTabId;
  for (const [index, host] of hosts.entries()) {
    await noteArrival(tabId, host, index > 0 ? `https://${hosts[index - 1]}/` : '');
  }
  return shopHostname(tabId, `https://${hosts.at(-1)}/`);
}

test.each([
  [['butiken.se', 'checkout.shopify.com'], 'butiken.se'],
  [['butiken.se', 'checkout.shopify.com', 'checkout.shopify.com'], 'butiken.se'],
  [['butiken.se', 'shop.app', 'checkout.shopify.com'], 'butiken.se'],
  [['butiken.se', 'kassa.plattformen.se'], 'butiken.se'],
  [['butiken.se', 'grannen.se'], 'grannen.se'],
  [['butiken.se', 'checkout.shopify.com', 'grannen.se'], 'grannen.se'],
  [['butiken.se', 'checkout.shopify.com', 'grannen.se', 'checkout.shopify.com'], 'grannen.se'],
  [['checkout.shopify.com'], 'checkout.shopify.com'],
])('after %j the shop is %s', async (hosts, shop) => {
  expect(await shopAfter(...hosts)).toBe(shop);
});

test('a listed store’s checkout is its own, whoever linked to it', async () => {
  const store = { id: 1, name: 'Grannen', domains: ['grannen.se'], codes: [] };
  await saveChanges({ head: { epoch: 'e', revision: 1 }, replacesAll: true, stores: new Map([[1, store]]) });
  expect(await shopAfter('butiken.se', 'checkout.grannen.se')).toBe('checkout.grannen.se');
});

test.each([
  ['https://checkout.butiken.se/', true],
  ['https://js.klarna.com/kco', true],
  ['https://annonser.example.com/', false],
  ['https://butiken.se.example.com/', false],
  ['about:blank', false],
])('a frame from %s in butiken.se is trusted: %s', (frame, expected) => {
  expect(isTrustedFrame(frame, 'https://www.butiken.se/kassa')).toBe(expected);
});
