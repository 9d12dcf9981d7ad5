import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { chromium, type BrowserContext, type Worker } from '@playwright/test';
import { findChromium, LOOPBACK_ONLY } from './chromium.ts';

const EXTENSION = path.resolve(import.meta.dirname, '../../extension');

export interface BuildSettings {
  outDir?: string;
  browser?: 'chrome' | 'firefox';
  apiUrl?: string;
  publishableKey?: string;
  siteUrl?: string;
}

/** Builds the extension and returns the folder to load. */
export async function buildExtension(settings: BuildSettings = {}): Promise<string> {
  const { outDir = path.join(EXTENSION, '.output'), browser = 'chrome' } = settings;
  const env = {
    ...process.env,
    NODE_ENV: 'production',
    SPARVEN_EXTENSION_DIR: outDir,
    WXT_API_URL: settings.apiUrl,
    WXT_PUBLISHABLE_KEY: settings.publishableKey,
    WXT_SITE_URL: settings.siteUrl,
  };
  const wxt = path.join(EXTENSION, 'node_modules/wxt/bin/wxt.mjs');
  await promisify(execFile)(process.execPath, [wxt, 'build', '--browser', browser], { cwd: EXTENSION, env });
  return path.join(outDir, `${browser}-mv3`);
}

type LaunchOptions = NonNullable<Parameters<typeof chromium.launchPersistentContext>[1]> & { profile?: string };

/** Headless Chromium with the built extension, cut off from everything but loopback. */
export function launchWithExtension(
  folder: string,
  { profile = '', ...options }: LaunchOptions = {},
): Promise<BrowserContext> {
  return chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    // Playwright's own headless mode starts a browser without extension support.
    headless: false,
    locale: 'sv-SE',
    ignoreDefaultArgs: ['--disable-extensions'],
    args: ['--headless=new', ...LOOPBACK_ONLY, `--disable-extensions-except=${folder}`, `--load-extension=${folder}`],
    ...options,
  });
}

export async function backgroundWorker(context: BrowserContext): Promise<Worker> {
  return context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'));
}
