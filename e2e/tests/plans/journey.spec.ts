import { expect, type Page } from '@playwright/test';
import { mailTo } from '../../../supabase/testing/billing.ts';
import { expectAccessible, open, toast } from '../../support/site.ts';
import { addByAddress, arriveOn, paymentTab, region, test } from './helpers.ts';

const FEATURES = {
  basic: { theme: /^(?:dark)?$/, deals: [], details: [], advice: 0, support: 'i tur och ordning' },
  premium: {
    theme: /theme-premium/,
    deals: ['Premium'],
    details: ['Historik och målpris'],
    advice: 0,
    support: 'prioriterad support',
  },
  platinum: {
    theme: /theme-platinum/,
    deals: ['Platinum', 'Premium'],
    details: ['Historik och målpris', 'Jämför butiker'],
    advice: 1,
    support: 'VIP-support',
  },
};

async function expectFeatures(page: Page, plan: keyof typeof FEATURES): Promise<void> {
  const { theme, deals, details, advice, support } = FEATURES[plan];
  const go = (name: string) => page.getByRole('contentinfo').getByRole('link', { name, exact: true }).click();
  await open(page, '/');
  await expect(page.locator('#deals article')).toHaveCount(6);
  await expect(page.locator('#deals').getByText(/^(?:Premium|Platinum)$/)).toHaveText(deals);
  await go('Support');
  await expect(region(page, 'Nytt ärende')).toContainText(support);
  await go('Prisbevakning');
  const item = page.getByRole('article', { name: 'Skaljacka Kalfjäll' });
  await expect(item).toContainText(plan === 'basic' ? 'Kollas dagligen av tillägget' : 'Bevakas dygnet runt');
  await expect(item.locator('[aria-expanded]')).toHaveText(details);
  await expect(region(page, 'Rekommendationer')).toHaveCount(advice);
  await expect.poll(() => page.evaluate(() => document.documentElement.className)).toMatch(theme);
}

async function buy(page: Page, plan: string, confirm: string): Promise<Page> {
  await open(page, '/cart');
  const tab = await paymentTab(page.getByRole('button', { name: `Välj ${plan}` }));
  await tab.getByRole('button', { name: confirm }).click();
  await expect(tab).toHaveURL('/success');
  await expect(tab.getByRole('dialog')).toContainText(`Välkommen till ${plan}!`);
  return tab;
}

async function closeWelcome(tab: Page, close: () => Promise<void>): Promise<void> {
  const noted = tab.waitForResponse((reply) => reply.request().method() === 'PATCH' && reply.ok());
  await close();
  await noted;
  await tab.close();
}

test('from Basic to Premium to Platinum to cancelled, each feature comes and goes, and the data stays', async ({
  page,
  site,
  jacket,
}) => {
  const user = await arriveOn(page, site, 'basic');
  await open(page, '/watch');
  await addByAddress(page, jacket.url);
  await expect(toast(page, 'Varan är tillagd')).toBeVisible();
  await expectFeatures(page, 'basic');

  let tab = await buy(page, 'Premium', 'Betala med testkort');
  await expect(tab.getByRole('button', { name: 'Föregående' })).toBeDisabled();
  await expectAccessible(tab);
  for (const slide of ['Silvertema', 'Premiummärke', 'Prioriterad support']) {
    await expect(tab.getByRole('dialog').getByRole('heading', { level: 3 })).toHaveText(slide);
    await tab.getByRole('button', { name: 'Nästa' }).click();
  }
  await closeWelcome(tab, () => tab.getByRole('button', { name: 'Kom igång' }).click());
  await expectFeatures(page, 'premium');
  await page.getByRole('button', { name: 'Historik och målpris' }).click();
  await page.getByLabel('Målpris').fill('1 200');
  await page.getByRole('button', { name: 'Spara' }).click();
  await expect(toast(page, 'Målpriset är sparat')).toBeVisible();

  tab = await buy(page, 'Platinum', 'Bekräfta bytet');
  await closeWelcome(tab, () => tab.keyboard.press('Escape'));
  await expectFeatures(page, 'platinum');
  await page.getByRole('button', { name: 'Jämför butiker' }).click();
  await expect(page.getByRole('article').getByRole('listitem').first()).toHaveText(
    /^Trampa.*Pris avläst .*produktflöde1\s199\skr$/,
  );
  await expect(region(page, 'Rekommendationer').getByRole('listitem')).toHaveText([
    /1\s199\skr hos Trampa, mot 1\s499\skr/,
    /har koden/,
  ]);
  await expect(region(page, 'Rekommendationer')).not.toContainText(/\bAI\b/);
  await expectAccessible(page);

  await open(page, '/profile');
  await expect(page.getByRole('heading', { level: 1 }).locator('..')).toContainText('Platinum');
  tab = await paymentTab(page.getByRole('button', { name: 'Hantera eller säg upp' }));
  await tab.getByRole('button', { name: 'Säg upp abonnemanget' }).click();
  await expect(tab.getByText('Uppsagt')).toBeVisible();
  await page.reload();
  await expect(region(page, 'Abonnemang')).toContainText('Du har sagt upp Platinum');
  await tab.getByRole('button', { name: 'Perioden tar slut' }).click();
  await expect(tab.getByText('Det finns inget abonnemang')).toBeVisible();

  await expectFeatures(page, 'basic');
  await expect(page.getByRole('article')).toContainText(/Målpris 1\s200\skr/);
  expect(mailTo(site.backend, user).map(({ subject }) => subject)).toEqual(Array(2).fill('Kvitto från Sparven'));
});

test('the withdrawal button refunds, after a confirmation and with a receipt', async ({ page, site }) => {
  const user = await arriveOn(page, site, 'basic');
  const tab = await buy(page, 'Premium', 'Betala med testkort');
  await closeWelcome(tab, () => tab.keyboard.press('Escape'));
  await open(page, '/profile');
  await page.getByRole('button', { name: 'Ångra köpet här' }).click();
  await expect(page.getByRole('dialog')).toContainText(user.email);
  await page.getByRole('button', { name: 'Bekräfta att jag ångrar köpet' }).click();

  await expect(region(page, 'Abonnemang')).toContainText('Du har gratisplanen');
  await expect(page.getByRole('table', { name: 'Kvitton' })).toContainText(/Ångrat köp.*−124\skr/);
  await expect(page.locator('html.theme-premium')).toHaveCount(0);
  await expect.poll(() => mailTo(site.backend, user).at(-1)?.subject).toBe('Kvitto: du har ångrat ditt köp');
});
