import { expect } from '@playwright/test';
import { setPlan } from '../../../supabase/testing/plans.ts';
import { expectAccessible, open, toast } from '../../support/site.ts';
import { arriveOn, test } from './helpers.ts';

test('a checkout that fails closes its tab and says so, and one that is abandoned costs nothing', async ({
  page,
  site,
  context,
}) => {
  await arriveOn(page, site, 'basic');
  await open(page, '/cart');
  const { promise: held, resolve: release } = Promise.withResolvers<undefined>();
  await page.route('**/create-checkout', (route) => held.then(() => route.abort()));
  await page.getByRole('button', { name: 'Välj Premium' }).click();
  await expect(page.getByRole('button', { name: 'Laddar...' })).toBeDisabled();
  await expect(page.getByRole('button', { name: 'Välj Platinum' })).toBeEnabled();
  release(undefined);
  await expect(toast(page, 'Kunde inte starta betalning. Försök igen.')).toBeVisible();
  await expect.poll(() => context.pages().length).toBe(1);

  await page.unroute('**/create-checkout');
  await page.evaluate(() => void (window.open = () => null));
  await page.getByRole('button', { name: 'Välj Premium' }).click();
  await page.getByRole('link', { name: 'Avbryt' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Köpet avbröts');
});

test('a checkout that is starting says so in English too', async ({ page, site }) => {
  await arriveOn(page, site, 'basic');
  await page.addInitScript(() => void (location.protocol === 'http:' && (localStorage.language = 'en')));
  await page.route('**/create-checkout', () => {});
  await open(page, '/cart');
  await page.getByRole('button', { name: 'Choose Premium' }).click();
  await expect(page.getByRole('button', { name: 'Processing...' })).toBeDisabled();
});

test('the plan is checked every minute, the chosen theme holds within it, and a failed check is Basic', async ({
  page,
  site,
}) => {
  const user = await arriveOn(page, site, 'platinum');
  const html = page.locator('html');
  const choose = (theme) => user.client.from('profiles').update({ theme_preference: theme }).eq('user_id', user.id);
  await choose('premium');
  await page.addInitScript(() => void (localStorage.theme = 'dark'));
  await page.clock.install();
  await open(page, '/cart');
  await expect(html).toHaveClass('dark theme-premium');
  await expectAccessible(page);

  await choose('platinum');
  await open(page, '/cart');
  await expect(html).toHaveClass('dark theme-platinum');
  await expectAccessible(page);
  await setPlan(site.backend, user, 'premium');
  await page.clock.fastForward(60_000);
  await expect(html).toHaveClass('dark theme-premium');

  await page.route('**/check-subscription', (route) => route.abort());
  await page.clock.fastForward(60_000);
  await expect(html).toHaveClass('dark');
});
