import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { launch, type Browser } from 'puppeteer-core';
import { findOnPath } from './chromium.ts';

const ON_MAC = '/Applications/Firefox.app/Contents/MacOS/firefox';

function installed(): string | undefined {
  return findOnPath('firefox-esr', 'firefox') ?? (existsSync(ON_MAC) ? ON_MAC : undefined);
}

function installFromDebian(): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync('apt-get', ['update', '-qq'], { stdio: ['ignore', 2, 2], env });
  spawnSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'firefox-esr'], {
    stdio: ['ignore', 2, 2],
    env,
  });
}

/** The path of Firefox, which root on Debian gets installed. Undefined when there is none to be had. */
export function findFirefox(): string | undefined {
  if (process.env.FIREFOX_PATH) return process.env.FIREFOX_PATH;
  if (!installed() && process.getuid?.() === 0 && findOnPath('apt-get')) installFromDebian();
  return installed();
}

/** Headless Firefox with the built extension. Playwright's own Firefox cannot load one. */
export async function launchFirefox(executablePath: string, extension: string): Promise<Browser> {
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1280, height: 720 },
    // Without a proxy or name look-ups, only loopback can be reached.
    extraPrefsFirefox: { 'network.proxy.type': 0, 'network.dns.disabled': true },
  });
  try {
    await browser.installExtension(extension);
    return browser;
  } catch (error) {
    await browser.close();
    throw error;
  }
}
