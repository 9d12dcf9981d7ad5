import { expect, type Page } from '@playwright/test';
import { signedInUser } from '../../../supabase/testing/clients.ts';
import { fillSignIn, open, signIn, test, toast } from '../../support/site.ts';
import type { Site } from '../../support/start-site.ts';

const PASSWORD = 'Hemligt123';

async function signUp(page: Page, username: string): Promise<string> {
  const email = `${username}@example.test`;
  await page.getByRole('tab', { name: 'Skapa konto' }).click();
  await page.getByLabel('Fullständigt namn').fill('<b>Test</b> Person');
  await page.getByLabel('Användarnamn').fill(username);
  await page.getByLabel('E-postadress').fill(email);
  await page.getByLabel('Lösenord', { exact: true }).fill(PASSWORD);
  await page.getByLabel('Bekräfta lösenord').fill(PASSWORD);
  await page.getByRole('checkbox').check();
  await page.getByRole('button', { name: 'Skapa konto' }).click();
  await expect(toast(page, 'Kontot skapades!')).toBeVisible();
  return email;
}

async function followNewestMail(page: Page, site: Site, email: string): Promise<void> {
  await page.goto(`${site.backend.mailUrl}?to=${email}`);
  await page.locator('article a').first().click();
}

const newUsername = (): string => `test-${crypto.randomUUID().slice(0, 8)}`;
const storedSession = (page: Page) => page.evaluate(() => JSON.parse(localStorage['sb-127-auth-token'] ?? 'null'));

test('sign-up and the confirmation mail sign in both tabs, and the first goes on to its redirect', async ({
  page,
  context,
  site,
}) => {
  const username = newUsername();
  await page.goto('/profile?from=test');
  const email = await signUp(page, username);

  const inbox = await context.newPage();
  await followNewestMail(inbox, site, email);
  await expect(toast(inbox, 'Din e-postadress är bekräftad')).toBeVisible();
  expect(inbox.url()).not.toContain('token');
  await expect(inbox.getByRole('link', { name: 'Min profil' })).toBeVisible();
  await expect(inbox.getByText('Få ut mer med ett gratis konto')).toBeHidden();

  await expect(page).toHaveURL('/profile?from=test');
  await expect(page.getByRole('definition')).toContainText(['0 kr', username, '<b>Test</b> Person', email, 'Basic']);
});

test('an unconfirmed user is offered a new mail, whose link works once', async ({ page, site }) => {
  await page.goto('/auth');
  const email = await signUp(page, newUsername());
  await site.backend.sql(`update auth.users set confirmation_sent_at = now() - interval '5 minutes' where email = $1`, [
    email,
  ]);
  await page.reload();
  await fillSignIn(page, { email, password: PASSWORD });
  await page.getByRole('button', { name: 'Skicka mejlet igen' }).click();
  await expect(toast(page, 'Ett nytt mejl är på väg')).toBeVisible();
  expect(site.backend.mailbox.list(email)).toHaveLength(2);

  await followNewestMail(page, site, email);
  await page.getByRole('button', { name: 'Logga ut' }).click();
  await expect(page.getByRole('link', { name: 'Logga in' })).toBeVisible();
  await followNewestMail(page, site, email);
  await expect(toast(page, 'Länken fungerar inte längre')).toBeVisible();
  await expect(page).toHaveURL('/auth');
});

test('a forgotten password is reset through the mail', async ({ page, site }) => {
  const user = await signedInUser(site.backend);
  await page.goto('/auth');
  await page.getByRole('link', { name: 'Glömt lösenordet?' }).click();
  await expect(page.getByRole('heading', { name: 'Glömt lösenordet?' })).toBeVisible();
  await page.getByLabel('E-postadress').fill(user.email);
  await page.keyboard.press('Enter');
  await expect(page.getByText('är en länk på väg')).toBeVisible();

  await followNewestMail(page, site, user.email);
  await page.getByLabel('Nytt lösenord').fill('kort');
  await page.getByLabel('Bekräfta lösenord').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Lösenordet måste vara minst 8 tecken')).toBeVisible();
  await page.getByLabel('Nytt lösenord').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/profile');

  await page.getByRole('button', { name: 'Logga ut' }).click();
  await expect(page.getByRole('link', { name: 'Logga in' })).toBeVisible();
  await followNewestMail(page, site, user.email);
  await expect(page.getByRole('heading', { name: 'Länken fungerar inte längre' })).toBeVisible();

  await page.goto('/auth');
  await fillSignIn(page, user);
  await expect(toast(page, 'Fel e-postadress eller lösenord')).toBeVisible();
  await fillSignIn(page, { ...user, password: PASSWORD });
  await expect(page).toHaveURL('/profile');
});

test('sign-in goes on to the wanted path and query, but never to another site', async ({ page, admin }) => {
  await page.goto('/admin/coupons?status=pending&page=2');
  await expect(page).toHaveURL(
    (url) => url.pathname === '/auth' && url.searchParams.get('redirect') === '/admin/coupons?status=pending&page=2',
  );
  await fillSignIn(page, admin);
  await expect(toast(page, 'Välkommen tillbaka!')).toBeVisible();
  await expect(page).toHaveURL('/admin/coupons?status=pending&page=2');
  await expect(page.getByRole('heading', { name: 'Rabattkoder' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Admin', exact: true })).toHaveAttribute('href', '/admin/coupons');

  await page.goto('/auth?redirect=//other.localhost/');
  await expect(page).toHaveURL('/profile');
});

test('an expired session is refreshed, and signing out leaves other devices signed in', async ({ page, site }) => {
  const elsewhere = await signedInUser(site.backend);
  await signIn(page, elsewhere);
  const before = await storedSession(page);
  await page.goto('/robots.txt');
  await page.evaluate(
    (session) => (localStorage['sb-127-auth-token'] = JSON.stringify({ ...session, expires_at: 1 })),
    before,
  );
  await open(page, '/profile');
  await expect(page.getByText(elsewhere.email)).toBeVisible();
  expect((await storedSession(page)).refresh_token).not.toBe(before.refresh_token);

  const told = page.waitForResponse('**/logout*');
  await page.getByRole('button', { name: 'Logga ut' }).click();
  await told;
  await expect(page).toHaveURL('/');
  expect(await storedSession(page)).toBeNull();
  expect((await elsewhere.client.auth.refreshSession()).error).toBeNull();
  await page.goto('/profile');
  await expect(page).toHaveURL('/auth?redirect=/profile');
});

test('a shopper is turned away from the admin pages', async ({ page, shopper }) => {
  await signIn(page, shopper);
  for (const path of ['/admin', '/admin/coupons', '/admin/analytics']) {
    await page.goto(path);
    await expect(toast(page, 'Access Denied')).toContainText("You don't have admin privileges");
    await expect(page).toHaveURL('/');
  }
  await expect(page.getByRole('link', { name: 'Admin', exact: true })).toBeHidden();
});

test('an admin check that fails counts as no', async ({ page, admin }) => {
  await signIn(page, admin);
  const { promise: released, resolve: release } = Promise.withResolvers<undefined>();
  await page.route('**/rpc/has_role', (route) => released.then(() => route.abort()));
  await page.goto('/admin');
  await expect(page.getByText('Verifying admin access...')).toBeVisible();
  release(undefined);
  await expect(toast(page, 'Access Denied')).toContainText('Unable to verify admin privileges');
  await expect(page).toHaveURL('/');
});

test('the free plan leads to the install guide, and a paid one to sign-in', async ({ page }) => {
  await page.goto('/cart');
  await expect(page.getByRole('article')).toContainText([
    /Gratis/,
    /Under utveckling.*124\skr.*249\skr50% OFF/,
    /Under utveckling.*249\skr.*499\skr50% OFF/,
  ]);
  await expect(page.getByRole('link', { name: 'Kom igång gratis' })).toHaveAttribute('href', '/installera');
  await page.getByRole('button', { name: 'Välj Premium' }).click();
  await expect(toast(page, 'Logga in först')).toBeVisible();
  await expect(page).toHaveURL('/auth?redirect=/cart');
});

test('in English, a visitor who chooses a paid plan is told to sign in', async ({ page }) => {
  await page.addInitScript(() => void (localStorage.language = 'en'));
  await open(page, '/cart');
  await page.getByRole('button', { name: 'Choose Premium' }).click();
  await expect(toast(page, 'You need to be logged in to purchase a subscription')).toBeVisible();
});
