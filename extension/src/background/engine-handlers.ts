import { siteOf } from '@sparven/shared/domain/site';
import browser from 'webextension-polyfill';
import { confirmAndQueue } from '../account/confirm.ts';
import { sendToTab, type Handlers } from '../messages/bus.ts';
import { noteRun } from '../statistics/index.ts';
import { callerOf, inShop } from './callers.ts';
import { injectEngine, injectProbe } from './inject.ts';
import { showPanel } from './panel.ts';
import { hostnameOf, shopHostname } from './places.ts';
import { claimRun, endRun, savedRun, saveRun, type Caller } from './runs.ts';
import { awaitedOrder, keepSaving } from './savings.ts';
import { readTab } from './tabs.ts';

async function outdateOtherTabs(site: string, { tab }: Caller): Promise<void> {
  for (const { id, url, incognito } of await browser.tabs.query({})) {
    const isSameCart = incognito === tab.incognito && siteOf(hostnameOf(url) ?? '') === site;
    if (id !== undefined && id !== tab.id && isSameCart) void sendToTab({ tabId: id }, 'cart-outdated', null);
  }
}

export const engineHandlers: Handlers = {
  'engine-started': inShop(async (_, shop, caller) => {
    const { site, codes, hint, isPaused } = shop;
    const [saved, { dismissedAt }, awaited] = await Promise.all([
      savedRun(site, caller),
      readTab(caller.tab.id),
      awaitedOrder(shop, caller),
    ]);
    return { codes, hint, isQuiet: isPaused || dismissedAt === site, saved, awaitedOrder: awaited };
  }, null),

  'view-changed': (content, sender) => {
    const caller = callerOf(sender);
    return caller ? showPanel(caller, content) : undefined;
  },

  'claim-run': inShop(async (_, { site }, caller) => {
    const isClaimed = await claimRun(site, caller);
    if (isClaimed) await injectProbe(caller.tab.id, caller.frameId);
    return isClaimed;
  }, false),

  // The engine waits for this before every click, so the catalogue is left out of it.
  'save-run': async ({ record }, sender) => {
    const caller = callerOf(sender);
    const site = caller && siteOf((await shopHostname(caller.tab.id, caller.tab.url)) ?? '');
    if (!caller || !site) throw new Error('The sender is not in a shop.');
    await saveRun(site, caller, record);
    return true as const;
  },

  'end-run': inShop(async ({ keep, finished }, shop, caller) => {
    const { site, store } = shop;
    const { id: tabId, incognito } = caller.tab;
    await endRun(site, caller, keep);
    if (!finished) return;
    if (finished.result.saved > 0) {
      await outdateOtherTabs(site, caller);
      if (!incognito) await keepSaving(shop, finished);
      void sendToTab({ tabId }, 'await-order', { awaitedOrder: await awaitedOrder(shop, caller) });
    }
    if (store && !incognito) await noteRun(site, store, finished.outcomes);
  }, undefined),

  'order-seen': inShop(async ({ savingId }, shop, caller) => {
    if ((await awaitedOrder(shop, caller))?.savingId === savingId) await confirmAndQueue(savingId, 'order');
  }, undefined),

  'total-wanted': async (_, sender) => {
    const caller = callerOf(sender);
    if (!caller) return;
    const others = (await injectEngine(caller.tab.id)).filter((frameId) => frameId !== caller.frameId);
    for (const frameId of others) void sendToTab({ tabId: caller.tab.id, frameId }, 'share-total', null);
  },

  'total-seen': (data, sender) => {
    const caller = callerOf(sender);
    if (caller) void sendToTab({ tabId: caller.tab.id }, 'total-elsewhere', data);
  },
};
