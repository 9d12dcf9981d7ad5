// Each platform is a stand-in in the practice shop, written from its templates and documentation.
import { OWN_CODE } from '../../shop/cart.ts';
import { expect, test } from '../../support/fixtures.ts';
import { expectToLeave } from './outcomes.ts';

const codes = { DÖD: null, TIO: { percent: 10 }, ENSAM25: { percent: 25, exclusive: true }, HUNDRA: { off: 10000 } };
const STACKING = [
  'woocommerce-cart',
  'woocommerce-checkout',
  'woocommerce-blocks',
  'shopify-checkout',
  'prestashop',
  'salesforce',
];

for (const theme of [...STACKING, 'magento', 'shopware', 'opencart', 'bigcommerce']) {
  test(`${theme}: the best single code`, async ({ visit }) => {
    await expectToLeave(await visit({ switches: { theme }, codes }), 'ENSAM25');
  });
}

// PrestaShop shows a campaign's name and not its code, so there the shopper is asked first.
for (const theme of STACKING.filter((name) => name !== 'prestashop')) {
  test(`${theme}: codes stacked on the shopper’s own`, async ({ visit }) => {
    await expectToLeave(await visit({ switches: { theme, ownCode: 'named' }, codes }), OWN_CODE, 'TIO', 'HUNDRA');
  });
}

for (const theme of ['magento', 'opencart']) {
  test(`${theme}: a code that raises the total is removed`, async ({ visit }) => {
    await expectToLeave(
      await visit({ switches: { theme, shipping: 'free-above-limit' }, codes: { FEMTIO: { off: 5000 } } }),
    );
  });
}

test('shopify-cart: codes go through the cart API, and the page then shows them', async ({ visit }) => {
  const visited = await visit({ switches: { theme: 'shopify-cart', ownCode: 'named' }, codes, path: '/cart' });
  await expectToLeave(visited, OWN_CODE, 'TIO', 'HUNDRA');
  await expect(visited.tab.locator('main')).toContainText('HUNDRA');
});

test('shopify-cart: the shopper’s free-shipping code, which the cart cannot price, is kept', async ({ visit }) => {
  const visited = await visit({
    switches: { theme: 'shopify-cart' },
    codes: { ...codes, FRAKT: { freeShipping: true } },
    path: '/cart',
  });
  visited.cart.apply('FRAKT');
  await visited.run();
  expect(visited.cart.applied.toSorted()).toEqual(['FRAKT', 'HUNDRA', 'TIO']);
});
