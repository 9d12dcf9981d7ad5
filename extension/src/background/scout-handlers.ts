import browser from 'webextension-polyfill';
import { noteAdvertisedCodes } from '../device/index.ts';
import { sendToTab, type Handlers } from '../messages/bus.ts';
import type { Interest } from '../messages/protocol.ts';
import { findAdvertisedCodes, type Advert } from '../page/advertised.ts';
import type { Candidate } from '../run/candidate.ts';
import { noteVisit } from '../statistics/index.ts';
import { callerOf, inShop } from './callers.ts';
import { injectEngine, injectWatch } from './inject.ts';
import { hostnameOf, noteArrival } from './places.ts';
import { savedRun, type Caller } from './runs.ts';
import { awaitedOrder } from './savings.ts';
import { privateAdvertsKey, shopIn, showCount, type Shop } from './shop.ts';

async function interestIn(caller: Caller, referrer: string): Promise<Interest> {
  const { tab, frameId } = caller;
  const hostname = hostnameOf(tab.url);
  if (frameId === 0 && hostname) await noteArrival(tab.id, hostname, referrer);
  const shop = await shopIn(tab);
  if (frameId === 0) void showCount(tab.id, shop);
  if (!shop) return 'none';
  const saved = await savedRun(shop.site, caller);
  // The field may be gone from a page that a run has reloaded, so the engine does not wait for the scout.
  if (saved?.action === 'resume') void injectEngine(tab.id, frameId);
  if (saved) return 'has-codes';
  if (shop.isPaused) return 'none';
  if (shop.store && frameId === 0 && !tab.incognito) void noteVisit(shop.store);
  if (await awaitedOrder(shop, caller)) return 'awaits-order';
  return shop.codes.length > 0 ? 'has-codes' : shop.store ? 'store' : 'unknown';
}

async function keepInMemory({ site, codes }: Shop, adverts: Advert[]): Promise<boolean> {
  const fresh = adverts.filter((advert) => !codes.some(({ code }) => code === advert.code));
  const all: Candidate[] = [
    ...codes.filter(({ origin }) => origin === 'advertised'),
    ...fresh.map((advert): Candidate => ({ ...advert, origin: 'advertised' })),
  ];
  await browser.storage.session.set({ [privateAdvertsKey(site)]: all });
  return fresh.length > 0;
}

export const scoutHandlers: Handlers = {
  'watch-wanted': async (_, sender) => {
    const caller = callerOf(sender);
    if (caller) await injectWatch(caller.tab.id, caller.frameId);
  },

  'page-opened': ({ referrer }, sender) => {
    const caller = callerOf(sender);
    return caller ? interestIn(caller, referrer) : 'none';
  },

  'adverts-seen': inShop(async ({ texts }, shop, { tab }) => {
    const adverts = texts.flatMap(findAdvertisedCodes);
    if (adverts.length === 0 || shop.isPaused) return;
    const isNew = await (tab.incognito ? keepInMemory(shop, adverts) : noteAdvertisedCodes(shop.site, adverts));
    if (isNew) void sendToTab({ tabId: tab.id }, 'look-again', null);
  }, undefined),

  'checkout-seen': async (_, sender) => {
    const caller = callerOf(sender);
    if (caller) await injectEngine(caller.tab.id, caller.frameId);
  },
};
