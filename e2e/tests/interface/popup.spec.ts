import { addPrivateCode, expect, expectAccessible, openPopup, test, toolbarCount } from './helpers.ts';

test('the toolbar counts the codes, and the popup lists and copies them', async ({ visit }) => {
  const { tab } = await visit();
  await expect.poll(() => toolbarCount(tab)).toBe('4');
  const popup = await openPopup(tab);
  await expect(popup.getByRole('listitem')).toContainText(['LITEN5', 'UTGÅNGEN', 'BÄST20', 'HUNDRA']);

  await popup.getByRole('button', { name: 'Kopiera BÄST20' }).click();
  await expect(popup.getByRole('button', { name: 'Kopiera BÄST20' })).toHaveText('Kopierad');
  await popup.getByRole('tab', { name: 'Sök' }).click();
  await expect(popup.getByRole('searchbox')).toBeFocused();
  await popup.keyboard.press('ControlOrMeta+V');
  await expect(popup.getByRole('searchbox')).toHaveValue('BÄST20');
});

test('"try codes now" brings back an offer that was closed', async ({ visit }) => {
  const { tab, panel, start } = await visit();
  await panel.getByRole('button', { name: 'Stäng' }).click();
  await expect(panel).toHaveCount(0);
  await (await openPopup(tab)).getByRole('button', { name: 'Testa koderna nu' }).click();
  await expect(start).toBeVisible();
});

test('a pause takes away the offer and the count until it is lifted', async ({ visit }) => {
  const { tab, panel } = await visit();
  await expect(panel).toBeVisible();
  const pause = (await openPopup(tab)).getByRole('switch');

  await pause.click();
  await expect(panel).toHaveCount(0);
  await expect.poll(() => toolbarCount(tab)).toBe('');

  await pause.click();
  await expect(panel).toBeVisible();
  await expect.poll(() => toolbarCount(tab)).toBe('4');
});

test('a private code is tried in a shop that the catalogue lacks', async ({ visit }) => {
  const { tab, cart, run } = await visit({ codes: { HEMLIG30: { percent: 30 } }, isListed: false });
  await addPrivateCode(await openPopup(tab), 'HEMLIG30');
  await tab.bringToFront();
  await run();
  expect(cart.applied).toEqual(['HEMLIG30']);
});

test('two runs on one cart are one saving, until the data is cleared', async ({ visit }) => {
  const { tab, cart, run } = await visit({ codes: { HUNDRA: { off: 10000 } } });
  expect(await run()).toBe(10000);
  cart.remove('HUNDRA');
  await tab.goto(`${tab.url()}?igen`);
  expect(await run()).toBe(10000);

  const popup = await openPopup(tab);
  await popup.getByRole('tab', { name: 'Sparat' }).click();
  await expect(popup.getByRole('list', { name: 'Hittade besparingar' })).toHaveText('100 kr');
  await expect(popup.getByRole('list', { name: 'Historik' }).getByRole('listitem')).toContainText(['HUNDRA']);
  await expectAccessible(popup);

  await popup.getByRole('tab', { name: 'Inställningar' }).click();
  await popup.getByRole('button', { name: 'Rensa lokala data' }).click();
  await popup.getByRole('button', { name: 'Ja, rensa' }).click();
  await popup.getByRole('tab', { name: 'Sparat' }).click();
  await expect(popup.getByText('Inget sparat än')).toBeVisible();
});

test('language and theme reach the popup and an open panel at once', async ({ visit }) => {
  const { tab, start } = await visit();
  await expect(start).toHaveText('Testa koderna');
  const popup = await openPopup(tab);
  await popup.getByRole('tab', { name: 'Inställningar' }).click();
  await popup.getByLabel('Mörkt').click();
  await popup.getByLabel('English').click();

  await expect(popup.locator('html.dark[lang="en"] h1')).toHaveText('Settings');
  await expect(start).toHaveText('Try the codes');
  await expect(start).toHaveCSS('color-scheme', 'dark');
});

test('the report tells what the engine found, and nothing of the cart', async ({ visit }) => {
  const { tab, shop } = await visit({ switches: { total: 'missing' } });
  const popup = await openPopup(tab);
  await popup.getByRole('button', { name: 'Fungerar det inte här?' }).click();
  const report = popup.locator('pre');
  await expect(report).toContainText(new RegExp(`${shop.store.domain}.*Kodfält hittat: ja.*Summa hittad: nej`, 's'));
  await expect(report).not.toContainText(/kassa|BÄST20/);
  await expectAccessible(popup);
});

test('codes, search and settings pass axe', async ({ visit }) => {
  const { tab, shop } = await visit();
  const popup = await openPopup(tab);
  await addPrivateCode(popup, 'MIN10');
  await popup.getByRole('switch').click();
  await popup.getByRole('button', { name: 'Lägg till en egen kod' }).click();
  await expectAccessible(popup);

  await popup.getByRole('tab', { name: 'Sök' }).click();
  await popup.getByRole('searchbox').fill(shop.store.name);
  await popup.getByRole('button', { name: shop.store.name }).click();
  await expect(popup.getByText('BÄST20')).toBeVisible();
  await expectAccessible(popup);

  await popup.getByRole('tab', { name: 'Inställningar' }).click();
  await expectAccessible(popup);
});
