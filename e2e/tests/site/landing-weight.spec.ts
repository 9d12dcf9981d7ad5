import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, type Page } from '@playwright/test';
import { open, signIn, test } from '../../support/site.ts';

const BUDGET_BYTES = 200_000;

async function expectWithinBudget(page: Page, outDir: string): Promise<void> {
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const scripts = [...new Set(urls)].filter((url) => url.endsWith('.js')).map((url) => new URL(url).pathname);
  const bytes = scripts.reduce((sum, file) => sum + gzipSync(readFileSync(path.join(outDir, file))).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
  expect(scripts.join()).not.toMatch(/admin|chart/);
}

test.describe('for a new visitor', () => {
  test.use({ firstVisit: true });

  test('the landing page loads at most 200 kB of gzipped script, the newsletter included', async ({ page, site }) => {
    await page.clock.install();
    await open(page, '/');
    await page.clock.fastForward(30_000);
    await expect(page.getByRole('dialog')).toContainText('Prenumerera');
    await expectWithinBudget(page, site.outDir);
  });
});

test('the landing page loads at most 200 kB of gzipped script for a signed-in admin', async ({ page, site, admin }) => {
  await signIn(page, admin);
  await open(page, '/');
  await expect(page.getByRole('link', { name: 'Admin', exact: true })).toBeVisible();
  await expectWithinBudget(page, site.outDir);
});
