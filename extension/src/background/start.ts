import browser from 'webextension-polyfill';
import { keepCatalogFresh } from '../catalog/index.ts';
import { forgetExpiredCodes } from '../device/index.ts';
import { listen } from '../messages/bus.ts';
import { engineHandlers } from './engine-handlers.ts';
import { interfaceHandlers } from './interface-handlers.ts';
import { followTabs, refreshAllTabs } from './refresh.ts';
import { forgetOldRuns } from './runs.ts';
import { scoutHandlers } from './scout-handlers.ts';
import { forgetTab } from './tabs.ts';
import { openWelcomeAtInstall } from './welcome.ts';

/** Every listener is added at once, or the event that woke the worker would be lost. */
export function startBackground(): void {
  listen({ ...scoutHandlers, ...engineHandlers, ...interfaceHandlers });
  keepCatalogFresh(() => void refreshAllTabs());
  openWelcomeAtInstall();
  browser.alarms.onAlarm.addListener(() => void Promise.all([forgetExpiredCodes(), forgetOldRuns()]));
  browser.tabs.onRemoved.addListener((tabId) => void forgetTab(tabId));
  followTabs();
}
