import type { BrowserContext, Page } from '@playwright/test';
import { watchPanel } from '../../support/fixtures.ts';
import { expect, test } from './helpers.ts';

const CHECKOUT = `
  <h1>Kassa</h1>
  <p>Få 20 % rabatt med koden HÖST20</p>
  <form><label>Rabattkod <input name="coupon"></label> <button type="button">Använd</button></form>
  <p>Att betala <b>1 000 kr</b></p>`;

const STRICT = "default-src 'none'; style-src 'nonce-shop'; require-trusted-types-for 'script'";

let tab: Page;
test.afterEach(() => tab.close());

/** A page on plain http, answered by the test itself. Unlike a localhost page, it is no secure context. */
async function open(browser: BrowserContext, body: string, policy?: string): Promise<void> {
  const url = 'http://butik.example/kassa';
  const headers = { 'content-type': 'text/html; charset=utf-8', ...(policy && { 'content-security-policy': policy }) };
  tab = await browser.newPage();
  await tab.route(url, (route) => route.fulfill({ headers, body: `<!doctype html><html lang="sv"><body>${body}` }));
  await tab.goto(url);
}

test('the shop’s styles and security policy change nothing', async ({ rig }) => {
  const picture = async () => {
    const { panel } = watchPanel(tab);
    await expect(panel).toHaveCSS('border-top-width', '1px');
    await expect(panel.locator('span > svg')).toBeVisible();
    return panel.screenshot();
  };
  await open(rig.browser, CHECKOUT);
  const plain = await picture();
  await tab.close();

  const styles = `<style nonce="shop">
    html { font-size: 10px; direction: rtl } body { transform: scale(1) }
    * { color: red !important; font: italic 20px/2 serif !important; text-transform: uppercase !important }
    :not(:defined) { visibility: hidden } [popover] { opacity: 0.2; zoom: 2 }
  </style>`;
  await open(rig.browser, styles + CHECKOUT, STRICT);
  expect((await picture()).equals(plain)).toBe(true);
});

test('a code can be copied on an http page', async ({ rig }) => {
  await open(rig.browser, CHECKOUT, STRICT);
  expect(await tab.evaluate(() => isSecureContext)).toBe(false);
  await tab.getByText('Visa koden').click();
  await tab.getByRole('button', { name: 'Kopiera HÖST20' }).click();
  await expect(tab.getByRole('button', { name: 'Kopiera HÖST20' })).toHaveText('Kopierad');
  await tab.locator('[name="coupon"]').press('ControlOrMeta+V');
  await expect(tab.locator('[name="coupon"]')).toHaveValue('HÖST20');
});

test('it does not take the focus from a field', async ({ rig }) => {
  await open(rig.browser, `<label>Namn <input autofocus></label>${CHECKOUT}`);
  await expect(tab.locator('sparven-panel').getByRole('status')).toContainText('En rabattkod att testa');
  await expect(tab.getByLabel('Namn')).toBeFocused();
});

test('it can be used while the cart is a modal dialog, and leaves the dialog open', async ({ rig }) => {
  await open(
    rig.browser,
    `<dialog onclick="this.close()">${CHECKOUT}</dialog><script>document.querySelector('dialog').showModal()</script>`,
  );
  const { panel } = watchPanel(tab);
  await panel.getByText('Visa koden').click();
  await tab.keyboard.press('Escape');
  await expect(panel).toHaveCount(0);
  await expect(tab.locator('dialog')).toBeVisible();
});
