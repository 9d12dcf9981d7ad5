import type { WishlistItem } from '@sparven/shared/client/wishlist';
import { formatMoney } from '@sparven/shared/domain/money';
import browser from 'webextension-polyfill';
import { readSettings } from '../device/index.ts';
import { readEntry, updateEntry } from './state.ts';

const WORDS = {
  sv: { lower: 'Sänkt pris', higher: 'Höjt pris', change: (now: string, was: string) => `Nu ${now}, tidigare ${was}` },
  en: { lower: 'Price cut', higher: 'Price rise', change: (now: string, was: string) => `Now ${now}, was ${was}` },
};

/** Safari has no notifications, and a shopper can turn them off. The toolbar's mark stays until the list is opened. */
export async function showUnseenChanges(): Promise<void> {
  const unseen = (await readEntry('watchlist'))?.unseen ?? [];
  await browser.action.setBadgeText({ text: unseen.length > 0 ? '!' : '' });
}

export async function announceChange({ id, name, store, price, previousPrice, currency }: WishlistItem): Promise<void> {
  await updateEntry('watchlist', (list) => list && { ...list, unseen: [...new Set([...list.unseen, id])] });
  await showUnseenChanges();
  const { language } = await readSettings();
  const words = WORDS[language];
  const money = (minor: number): string => formatMoney({ minor, currency }, `${language}-SE`);
  const was = previousPrice ?? price;
  await browser.notifications?.create(id, {
    type: 'basic',
    iconUrl: browser.runtime.getURL('/icon/128.png'),
    title: `${price < was ? words.lower : words.higher}: ${name}`,
    message: `${words.change(money(price), money(was))} · ${store}`,
  });
}

export function openProductOnClick(): void {
  browser.notifications?.onClicked.addListener(async (id) => {
    const url = (await readEntry('watchlist'))?.items.find((item) => item.id === id)?.url;
    if (url) await browser.tabs.create({ url });
  });
}
