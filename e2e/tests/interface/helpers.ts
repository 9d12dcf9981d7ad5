import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { backgroundWorker } from '../../support/extension.ts';
import { expect, test as base } from '../../support/fixtures.ts';

/** The browser is shared between tests, so each begins and ends without settings or savings. */
export const test = base.extend<{ emptyDevice: undefined }>({
  emptyDevice: [
    async ({ rig }, use) => {
      const clear = async (): Promise<unknown> =>
        (await backgroundWorker(rig.browser)).evaluate('chrome.storage.local.clear()');
      await clear();
      await use(undefined);
      await clear();
    },
    { auto: true },
  ],
});

export async function addPrivateCode(popup: Page, code: string): Promise<void> {
  await popup.getByRole('button', { name: 'Lägg till en egen kod' }).click();
  await popup.getByLabel('Kod', { exact: true }).fill(code);
  await popup.getByRole('button', { name: 'Spara' }).click();
  await expect(popup.getByRole('button', { name: `Ta bort ${code}` })).toBeVisible();
}

/** Runs axe in the light and the dark theme. */
export async function expectAccessible(page: Page, only?: string): Promise<void> {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('.dark')).toHaveCount(colorScheme === 'dark' ? 1 : 0);
    // Legacy mode opens no extra tab, which would take the focus.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (only ? axe.include(only) : axe).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`))).toEqual([]);
  }
}

export { openPopup, toolbarCount } from '../../support/popup.ts';
export { expect };
