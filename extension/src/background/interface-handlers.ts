import browser from 'webextension-polyfill';
import { sendToTab, type Handlers } from '../messages/bus.ts';
import type { Diagnosis } from '../run/view.ts';
import { inShop } from './callers.ts';
import { injectEngine } from './inject.ts';
import { showPanel } from './panel.ts';
import { shopHostname } from './places.ts';
import { refreshTab } from './refresh.ts';
import { stopRun } from './runs.ts';
import { readTab, updateTab } from './tabs.ts';

const factsFound = (diagnosis: Diagnosis): number => Object.values(diagnosis).filter(Boolean).length;

export const interfaceHandlers: Handlers = {
  'panel-command': inShop(async (data, { site }, { tab }) => {
    const { shown } = await readTab(tab.id);
    // Closing an offer means 'not here, not now'. Closing a result does not.
    if (data.command === 'dismiss' && shown?.state !== 'done') await updateTab(tab.id, { dismissedAt: site });
    const frameId = shown?.frameId ?? 0;
    if (await sendToTab({ tabId: tab.id, frameId }, 'engine-command', data)) return;
    // Nobody listens between two pages of a run. Any other view has lost its frame.
    if (shown?.state === 'running') await stopRun(site, { tab, frameId });
    else await showPanel({ tab, frameId }, { view: null, keepClear: [] });
  }, undefined),

  'try-now': async ({ tabId }) => {
    await updateTab(tabId, { dismissedAt: undefined });
    for (const frameId of await injectEngine(tabId)) {
      if (await sendToTab({ tabId, frameId }, 'offer-now', null)) return true;
    }
    return false;
  },

  'shop-hostname': async ({ tabId }) => shopHostname(tabId, (await browser.tabs.get(tabId)).url),

  diagnose: async ({ tabId }) => {
    const frames = await injectEngine(tabId);
    const answers = await Promise.all(frames.map((frameId) => sendToTab({ tabId, frameId }, 'describe-page', null)));
    return answers.filter((answer) => answer !== undefined).sort((a, b) => factsFound(b) - factsFound(a))[0] ?? null;
  },

  'shop-changed': ({ tabId }) => refreshTab(tabId),
};
