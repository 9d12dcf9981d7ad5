import browser from 'webextension-polyfill';
import type { Sender } from '../messages/bus.ts';
import { hostnameOf, isTrustedFrame } from './places.ts';
import type { Caller } from './runs.ts';
import { shopIn, type Shop } from './shop.ts';

/** The frame that sent a message, if it may take part in its tab's checkout. */
export function callerOf({ tab, frameId = 0, url }: Sender): Caller | null {
  if (tab?.id === undefined) return null;
  // While a page loads, the tab may still carry the address of the one before.
  if (frameId === 0) return { tab: { ...tab, id: tab.id, url }, frameId };
  const frameHost = hostnameOf(url) ?? undefined;
  return isTrustedFrame(url, tab.url) ? { tab: { ...tab, id: tab.id }, frameId, frameHost } : null;
}

/** Wraps a handler that needs the sender's shop. Other senders get `otherwise`. */
export function inShop<Data, Reply>(
  handle: (data: Data, shop: Shop, caller: Caller) => Promise<Reply>,
  otherwise: Reply,
): (data: Data, sender: Sender) => Promise<Reply> {
  return async (data, sender) => {
    const caller = callerOf(sender);
    const shop = caller && (await shopIn(caller.tab));
    return caller && shop ? handle(data, shop, caller) : otherwise;
  };
}

/** Wraps a handler that only the extension's own pages may call. A content script shares its process with a shop. */
export function fromOwnPage<Data, Reply>(
  handle: (data: Data) => Promise<Reply>,
): (data: Data, sender: Sender) => Promise<Reply> {
  return async (data, { url }) => {
    if (!url?.startsWith(browser.runtime.getURL(''))) throw new Error('The sender is not a page of the extension.');
    return handle(data);
  };
}
