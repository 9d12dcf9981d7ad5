import browser from 'webextension-polyfill';

/** Call it as the worker starts: the browser only wakes listeners that were added at once. */
export function openWelcomeAtInstall(): void {
  browser.runtime.onInstalled.addListener(({ reason }) => {
    if (reason === 'install') void browser.tabs.create({ url: browser.runtime.getURL('/welcome.html') });
  });
}
