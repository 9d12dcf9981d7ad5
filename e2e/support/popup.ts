import type { Page } from '@playwright/test';
import { backgroundWorker } from './extension.ts';

async function inWorker<T>(tab: Page, expression: string): Promise<T> {
  return (await backgroundWorker(tab.context())).evaluate(expression);
}

function idOf(tab: Page): Promise<number> {
  return inWorker(
    tab,
    `chrome.tabs.query({}).then((tabs) => tabs.find(({ url }) => url === ${JSON.stringify(tab.url())}).id)`,
  );
}

export async function toolbarCount(tab: Page): Promise<string> {
  return inWorker(tab, `chrome.action.getBadgeText({ tabId: ${await idOf(tab)} })`);
}

export async function openPopup(tab: Page): Promise<Page> {
  const url = await inWorker<string>(tab, `chrome.runtime.getURL('popup.html?tab=${await idOf(tab)}')`);
  const popup = await tab.context().newPage();
  await popup.setViewportSize({ width: 380, height: 580 });
  await popup.goto(url);
  return popup;
}
