import { launchWithExtension } from '../../support/extension.ts';
import { expect, expectAccessible, test } from './helpers.ts';

test('installing opens the welcome page, which fits a phone and passes axe', async ({ rig }) => {
  await using browser = await launchWithExtension(rig.extension, { viewport: { width: 320, height: 640 } });
  const welcomePages = () => browser.pages().filter((page) => page.url().endsWith('/welcome.html'));
  await expect.poll(welcomePages).toHaveLength(1);

  for (const page of welcomePages()) {
    await expect(page.getByRole('heading', { name: 'Det här skickas' })).toBeVisible();
    expect(await page.evaluate(() => document.body.scrollWidth <= document.body.clientWidth)).toBe(true);
    await expectAccessible(page);
    await page.getByLabel('English').click();
    await expect(page).toHaveTitle('Welcome to Sparven');
  }
});
