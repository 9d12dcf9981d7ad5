import { parseArgs } from 'node:util';
import { LOCAL_API_PORT, LOCAL_SITE_PORT } from '@sparven/shared/domain/local-addresses';
import { defaultDataDir } from '../../supabase/local/data-dir.ts';
import { StartError } from '../../supabase/local/start-error.ts';
import { findBrowser, hasDisplay, openBrowser } from '../start/browser-window.ts';
import { startEverything, type Running } from '../start/everything.ts';
import { stopSignal, untilAborted } from '../support/stopping.ts';

const SHOP_PORT = 5174;
const USAGE = 'Usage: pnpm start [--no-open] [--any-ports]';

function readFlags(): { 'no-open'?: boolean; 'any-ports'?: boolean } {
  const args = process.argv.slice(2).filter((arg) => arg !== '--');
  try {
    return parseArgs({ args, options: { 'no-open': { type: 'boolean' }, 'any-ports': { type: 'boolean' } } }).values;
  } catch {
    throw new StartError(USAGE);
  }
}

function summary({ siteUrl, shopUrl, apiUrl, mailUrl, extension, accounts }: Running, dataDir: string): string {
  const places = {
    'Practice shop': shopUrl,
    Website: siteUrl,
    API: apiUrl,
    Inbox: mailUrl,
    Extension: extension,
    Data: dataDir,
  };
  const signIns = Object.entries(accounts).map(([role, { email, password }]) => [
    `Sign in, ${role}`,
    `${email}  ${password}`,
  ]);
  const lines = [...Object.entries(places), ...signIns].map(([name = '', value]) => `  ${name.padEnd(18)}${value}`);
  return ['', 'Sparven is running. Ctrl+C stops it.', '', ...lines, ''].join('\n');
}

async function main(stop: AbortSignal): Promise<void> {
  const flags = readFlags();
  const browser = flags['no-open'] || !hasDisplay() ? undefined : findBrowser();
  const dataDir = defaultDataDir();
  const ports = flags['any-ports']
    ? { api: 0, site: 0, shop: 0 }
    : { api: LOCAL_API_PORT, site: LOCAL_SITE_PORT, shop: SHOP_PORT };

  console.log('Building the extension and the website, and starting the backend…');
  await using running = await startEverything({ dataDir, ports, extensionDir: process.env.SPARVEN_EXTENSION_DIR });
  if (stop.aborted) return;
  console.log(summary(running, dataDir));
  const closeBrowser = browser && openBrowser(browser, running.extension, [running.shopUrl, running.siteUrl]);
  await untilAborted(stop);
  if (closeBrowser) await closeBrowser();
}

const stop = stopSignal();
try {
  await main(stop);
} catch (error) {
  // Ctrl+C also reaches the builds, whose failure is then no news.
  if (!stop.aborted) {
    console.error(error instanceof StartError ? error.message : error);
    process.exitCode = 1;
  }
}
