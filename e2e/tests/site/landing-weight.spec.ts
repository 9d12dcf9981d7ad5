import { expect, type Page } from '@playwright/test';
import { weighScripts } from '../../support/script-weight.ts';
import { open, signIn, test } from '../../support/site.ts';

const BUDGET_BYTES = 200_000;

async function expectWithinBudget(page: Page, outDir: string, visit: () => Promise<void>): Promise<void> {
  const urls: string[] = [];
  page.on('request', (request) => urls.push(request.url()));
  await visit();
  const { files, bytes } = weighScripts(urls, outDir);
  expect(files.join()).toContain('/assets/index-');
  expect(files.join()).not.toMatch(/admin|chart/);
  expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
}

test.describe('for a new visitor', () => {
  test.use({ firstVisit: true });

  test('the landing page loads at most 200 kB of gzipped script, the newsletter included', async ({ page, site }) => {
    await page.clock.install();
    await expectWithinBudget(page, site.outDir, async () => {
      await open(page, '/');
      await page.clock.fastForward(30_000);
      await expect(page.getByRole('dialog')).toContainText('Prenumerera');
    });
  });
});

test('the landing page loads at most 200 kB of gzipped script for a signed-in admin', async ({ page, site, admin }) => {
  await signIn(page, admin);
  // Lets the profile page finish loading its own scripts.
  await expect(page.getByText(admin.email)).toBeVisible();
  await expectWithinBudget(page, site.outDir, async () => {
    await open(page, '/');
    await expect(page.getByRole('link', { name: 'Admin', exact: true })).toBeVisible();
  });
});
