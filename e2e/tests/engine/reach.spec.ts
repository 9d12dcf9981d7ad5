import { ADVERTISED_CODE } from '../../shop/cart.ts';
import { SWITCHES } from '../../shop/switches.ts';
import { expect, test } from '../../support/fixtures.ts';
import { expectToLeave } from './outcomes.ts';

const REACHES = [
  { field: 'details', button: 'pointer' },
  { field: 'mounted', button: 'enabled-late' },
  { field: 'drawer', button: 'shown-late' },
  { field: 'twice' },
  { field: 'until-applied', secondCode: 'refuse', theme: 'generated', removal: 'icon' },
  { placement: 'after-route' },
  { placement: 'shadow-root', secondCode: 'refuse', errors: 'dialog' },
  { placement: 'frame', submit: 'reload' },
  { placement: 'frame-other-host' },
  { submit: 'reload', field: 'details', speed: 'slow' },
  { total: 'in-payment-frame', field: 'drawer' },
  { total: 'in-payment-frame', placement: 'frame', submit: 'reload' },
];
for (const switches of REACHES) {
  test(`the best code is found with ${JSON.stringify(switches)}`, async ({ visit }) => {
    await expectToLeave(await visit({ switches }), 'BÄST20');
  });
}

test('a shop that takes six seconds to answer, and says nothing, is waited for', async ({ visit }) => {
  const codes = { DÖD: null, BÄST20: { percent: 20 } };
  await expectToLeave(await visit({ switches: { speed: 'very-slow', errors: 'silent' }, codes }), 'BÄST20');
});

for (const language of SWITCHES.language.values.slice(1)) {
  test(`a shop in '${language}' is read, its own advertised code included`, async ({ visit }) => {
    const switches = {
      language,
      theme: 'generated',
      field: 'mounted',
      secondCode: 'refuse',
      removal: 'dialog',
      advertised: 'banner',
    };
    await expectToLeave(await visit({ switches, codes: { DÖD: null, LITEN5: { percent: 5 } } }), ADVERTISED_CODE);
  });
}

test.describe('hosts', () => {
  test('a checkout on a subdomain gets the shop’s codes', async ({ visit }) => {
    const visited = await visit({ path: '/' });
    await visited.tab.goto(visited.url.replace('//', '//checkout.') + 'kassa');
    await expectToLeave(visited, 'BÄST20');
  });

  test('a platform’s checkout gets the codes of the shop that led there', async ({ visit, rig }) => {
    const visited = await visit({ path: '/' });
    const platform = rig.shops.add({
      ...visited.shop.store,
      domain: `plattform-${visited.shop.store.domain}`,
      switches: { submit: 'reload' },
    });
    const url = rig.shops.urlOf(`checkout.${platform.store.domain}`);
    await visited.tab.getByRole('link', { name: 'Till kassan' }).evaluate((link, href) => (link.href = href), url);
    await visited.tab.getByRole('link', { name: 'Till kassan' }).click();
    await visited.run();
    expect(platform.cart.applied).toEqual(['BÄST20']);
  });
});

test.describe('with an empty catalogue', () => {
  test('a code advertised on an earlier page is tried at the checkout', async ({ visit, rig }) => {
    const visited = await visit({ switches: { advertised: 'front-page' }, codes: {}, path: '/' });
    const stored = () =>
      rig.browser.serviceWorkers()[0].evaluate('chrome.storage.local.get(null).then(JSON.stringify)');
    await expect.poll(stored).toContain(visited.shop.store.domain);
    await visited.tab.getByRole('link', { name: 'Till kassan' }).click();
    await expectToLeave(visited, ADVERTISED_CODE);
  });
});

test.describe('where it cannot act', () => {
  test('without a total it shows the codes to copy', async ({ visit }) => {
    const { panel } = await visit({ switches: { total: 'missing' } });
    await expect(panel).toHaveAttribute('data-state', 'blocked');
    await expect(panel.getByRole('button', { name: /Kopiera.*BÄST20/ })).toBeVisible();
  });

  test('a hint can switch a shop off', async ({ visit }) => {
    await expect((await visit({ hint: { off: true } })).panel).toHaveAttribute('data-state', 'blocked');
  });

  test('a hint can rescue a shop whose words mean nothing', async ({ visit }) => {
    const hint = { field: '#discount', apply: '.entry button', total: '[data-sum]' };
    const visited = await visit({ hint, path: '/' });
    await visited.tab.route('**/{kassa,kod}', async (route) => {
      const response = await route.fetch({
        url: route
          .request()
          .url()
          .replace(/\/\/[^:]+/, '//127.0.0.1'),
        headers: { ...route.request().headers(), host: new URL(visited.url).host },
      });
      const body = (await response.text()).replace(/>\s*(Rabattkod|Aktivera|Att betala)\s*</g, '>Xyzzy<');
      await route.fulfill({ response, body });
    });
    await visited.tab.goto(`${visited.url}kassa`);
    await expectToLeave(visited, 'BÄST20');
  });
});
