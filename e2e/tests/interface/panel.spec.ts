import type { Locator } from '@playwright/test';
import { expect, expectAccessible, test } from './helpers.ts';

async function overlaps(a: Locator, b: Locator): Promise<boolean> {
  const [one, other] = await Promise.all([a.boundingBox(), b.boundingBox()]);
  if (!one || !other) throw new Error('Both elements must be drawn.');
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

test('the whole job can be done by keyboard, and is announced', async ({ visit }) => {
  const { tab, cart, panel, start, untilDone } = await visit();
  await expect(panel).toBeFocused();
  for (let presses = 0; presses < 3; presses++) await tab.keyboard.press('Tab');
  await expect(start).toBeFocused();
  await tab.keyboard.press('Enter');

  await untilDone();
  expect(cart.applied).toEqual(['BÄST20']);
  await expect(tab.locator('sparven-panel').getByRole('status')).toContainText('Du sparar');
  await expect(panel).toBeFocused();
  await tab.keyboard.press('Escape');
  await expect(panel).toHaveCount(0);
});

test('Escape stops a run from the shop’s page too, and it can be tried again', async ({ visit }) => {
  const { tab, shop, cart, panel, start, run } = await visit();
  shop.beforeAnswer = async () => {
    shop.beforeAnswer = undefined;
    await expect(panel).toHaveAttribute('data-state', 'running');
    await expectAccessible(tab, 'sparven-panel');
    await tab.getByLabel('Rabattkod', { exact: true }).press('Escape');
  };
  await start.click();
  await expect(panel).toContainText('Sparven slutar testa');
  expect(cart.tried).not.toContain('BÄST20');
  await run('again');
  expect(cart.applied).toEqual(['BÄST20']);
});

test('a script’s click starts nothing', async ({ visit }) => {
  const { tab, cart, panel, start } = await visit();
  await start.evaluate((button: HTMLElement) => button.click());
  await start.dispatchEvent('keydown', { key: 'Escape' });
  // Nothing is to happen, so there is nothing to wait for. A run sends its first code well within this time.
  await tab.waitForTimeout(1000);
  expect(cart.tried).toEqual([]);
  await expect(panel).toHaveAttribute('data-state', 'offer');
});

test('the offer and the result pass axe', async ({ visit }) => {
  const { tab, panel, run } = await visit();
  await panel.getByText('Visa koderna').click();
  await expectAccessible(tab, 'sparven-panel');
  await run();
  await expectAccessible(tab, 'sparven-panel');
});

test('it keeps off a pay button in another host’s frame', async ({ visit }) => {
  const { tab, panel, start } = await visit({ switches: { placement: 'frame-other-host' } });
  await expect(start).toBeVisible();
  const pay = tab.frameLocator('iframe').locator('button.pay');
  await tab.addStyleTag({ content: 'body { padding-block: 100vh }' });
  for (const block of ['end', 'start'] as const) {
    await pay.evaluate((button, block) => button.scrollIntoView({ block }), block);
    await expect(pay).toBeInViewport();
    await expect.poll(() => overlaps(panel, pay)).toBe(false);
  }
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 320, height: 480 },
]) {
  test(`it keeps off the pay button at ${viewport.width} px, wherever that is scrolled`, async ({ visit }) => {
    const { tab, panel, start, run } = await visit();
    const pay = tab.locator('button.pay');
    await expect(start).toBeVisible();
    await tab.addStyleTag({ content: 'body { padding-block: 100vh }' });
    await tab.setViewportSize(viewport);

    async function checkAllTheWay(): Promise<void> {
      for (const block of ['end', 'center', 'start'] as const) {
        await pay.evaluate((button, block) => button.scrollIntoView({ block }), block);
        await expect.poll(() => overlaps(panel, pay)).toBe(false);
        await expect(panel).toBeInViewport({ ratio: 1 });
        await expect(panel.locator('[data-action]').last()).toBeInViewport({ ratio: 1 });
      }
    }
    await checkAllTheWay();
    await run();
    await panel.getByText('Visa koderna').click();
    await checkAllTheWay();
  });
}
