// Import this first: the browser API is looked up once, as the modules that use it load.
import { beforeEach } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';

Object.assign(globalThis, { browser: fakeBrowser, chrome: fakeBrowser });
beforeEach(() => fakeBrowser.reset());

export { fakeBrowser };
