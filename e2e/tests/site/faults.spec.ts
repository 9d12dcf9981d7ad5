import { expect } from '@playwright/test';
import { open, signIn, test, toast } from '../../support/site.ts';

test('with the backend down, public pages say what is missing and recover on a retry', async ({ page, site }) => {
  await page.route(`${site.backend.apiUrl}/**`, (route) => route.abort());
  await open(page, '/brands');
  await expect(page.getByRole('status')).toContainText([
    'Butikerna kunde inte hämtas',
    'Våra partner kunde inte hämtas',
  ]);
  await open(page, '/');
  await expect(page.getByRole('status')).toContainText([
    'Butikerna kunde inte',
    'Erbjudandena kunde inte',
    'Siffrorna kunde inte',
  ]);
  await expect(page.locator('#pricing')).toContainText('Premium');

  await page.unrouteAll();
  await page.locator('#deals').getByRole('button', { name: 'Försök igen' }).click();
  await expect(page.locator('#deals article')).toHaveCount(6);
});

test('with the backend down, a form keeps what was typed and a user can still sign out', async ({
  page,
  site,
  shopper,
}) => {
  await signIn(page, shopper);
  await page.route(`${site.backend.apiUrl}/**`, (route) => route.abort());
  await page.reload();
  await expect(page.getByText('Kunde inte ladda profildata')).toBeVisible();
  await page.getByRole('button', { name: 'Logga ut' }).click();

  await page.getByRole('link', { name: 'Skapa konto' }).click();
  const typed = {
    fullName: 'Test Person',
    username: 'offline',
    email: 'offline@example.test',
    password: 'Hemligt1',
    confirmation: 'Hemligt1',
  };
  for (const [name, value] of Object.entries(typed)) await page.locator(`input[name=${name}]`).fill(value);
  await page.getByRole('checkbox').check();
  await page.getByRole('button', { name: 'Skapa konto' }).click();
  await expect(toast(page, 'Registrering misslyckades')).toContainText('Servern går inte att nå');
  for (const [name, value] of Object.entries(typed))
    await expect(page.locator(`input[name=${name}]`)).toHaveValue(value);
});

test('an empty catalogue gives empty states', async ({ page }) => {
  await page.route(/\/rest\/v1\/(deals|partners|rpc\/search_brands)/, (route) => route.fulfill({ json: [] }));
  await page.goto('/');
  await expect(page.locator('#deals')).toContainText('Inga aktiva rabatter för tillfället');
  await expect(page.getByText('Här visas butikerna när')).toBeVisible();
  await page.goto('/brands');
  await expect(page.locator('main')).toContainText(/Inga butiker har erbjudanden.*Vi har inga partner/);
});

test('code that fails to load gives a message inside the site, not a blank page', async ({ page }) => {
  await page.route(/\/assets\/(earn-dialog|guide-page)-/, (route) => route.abort());
  await open(page, '/');
  await page.getByRole('button', { name: 'Så tjänar du på den' }).click();
  await expect(toast(page, 'Fönstret kunde inte öppnas')).toBeVisible();
  await page.getByRole('link', { name: 'Sparguiden' }).press('Enter');
  await expect(page.getByRole('heading', { name: 'Något gick fel' })).toBeVisible();
  await expect(page.getByRole('banner')).toBeVisible();

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Ladda om sidan' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sparguiden');
});

test('the site works in a browser that blocks storage', async ({ page, shopper }) => {
  await page.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  await signIn(page, shopper);
  await expect(page.getByText(shopper.email)).toBeVisible();
});
