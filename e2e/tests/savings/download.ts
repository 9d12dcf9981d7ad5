import { text } from 'node:stream/consumers';
import type { Locator } from '@playwright/test';

export async function downloadFrom(button: Locator): Promise<{ name: string; content: string }> {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), content: await text(await download.createReadStream()) };
}
