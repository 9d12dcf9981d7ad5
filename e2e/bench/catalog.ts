import path from 'node:path';
import { chromium } from '@playwright/test';
import { importCodes } from '@sparven/shared/client/code-imports';
import { build } from 'vite';
import type { Backend } from '../../supabase/local/backend.ts';
import { serviceClient } from '../../supabase/testing/clients.ts';
import { startTestBackend } from '../../supabase/testing/test-backend.ts';
import { findChromium, LOOPBACK_ONLY } from '../support/chromium.ts';
import type {} from './catalog/in-browser.ts';
import { madeUpCodes } from './catalog/made-up-codes.ts';
import { startMeteredProxy } from './catalog/metered-proxy.ts';

export interface CatalogFigures {
  stores: number;
  codes: number;
  importMs: number;
  firstSync: Transfer;
  unchangedSync: Transfer;
  oneNewCodeSync: Transfer;
  lookUp: Timing;
  search: Timing;
}

/** Bytes on the wire in both directions, headers included, and how much of the time went to requests. */
type Transfer = { bytes: number; ms: number; requestMs: number };
type Timing = { medianMs: number; p95Ms: number };

const STORES = 10_000;
const CODES = 100_000;
const LOOK_UPS = 1000;
const SEARCHES = 100;

function timing(times: number[]): Timing {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): number => Number(sorted[Math.floor(sorted.length * share)]?.toFixed(2));
  return { medianMs: at(0.5), p95Ms: at(0.95) };
}

async function bundleProbe(apiUrl: string, outDir: string): Promise<string> {
  const entry = path.join(import.meta.dirname, 'catalog/in-browser.ts');
  await build({
    configFile: false,
    logLevel: 'error',
    define: { 'import.meta.env.WXT_API_URL': JSON.stringify(apiUrl) },
    build: { outDir, lib: { entry, name: 'probe', formats: ['iife'], fileName: () => 'probe.js' } },
  });
  return path.join(outDir, 'probe.js');
}

/** Only a sample of the rows is kept. The backend shares this process, and would be slowed by its collecting them. */
async function fillCatalog(backend: Backend, scale: number): Promise<{ importMs: number; domains: string[] }> {
  const rows = madeUpCodes(STORES * scale, CODES * scale);
  const importStart = performance.now();
  for (let start = 0; start < rows.length; start += CODES) {
    await importCodes(serviceClient(backend), rows.slice(start, start + CODES));
  }
  const importMs = Math.round(performance.now() - importStart);
  await backend.sql('select setseed(0)');
  await backend.sql(
    'update codes set worked_count = 60 * random() ^ 3, failed_count = 20 * random() ^ 3 where random() < 0.5',
  );
  return { importMs, domains: rows.slice(-LOOK_UPS).map(({ domain }) => domain) };
}

/** The real backend, and the extension's code on Chromium's IndexedDB on disk. Scale 1 is 10,000 stores and 100,000 codes. */
export async function benchCatalog({ scale = 1 } = {}): Promise<CatalogFigures> {
  await using started = new AsyncDisposableStack();
  const backend = await startTestBackend();
  started.defer(backend.close);
  const proxy = started.use(await startMeteredProxy(backend.apiUrl));

  const { importMs, domains } = await fillCatalog(backend, scale);

  const browser = started.use(
    await chromium.launchPersistentContext('', { executablePath: findChromium(), args: LOOPBACK_ONLY }),
  );
  const page = await browser.newPage();
  await page.goto(backend.mailUrl);
  await page.addScriptTag({ path: await bundleProbe(proxy.url, path.join(backend.dataDir, 'probe')) });
  async function sync(): Promise<Transfer> {
    await page.evaluate(() => performance.clearResourceTimings());
    const ms = Math.round(await page.evaluate(() => catalogProbe.timeSync()));
    const requestMs = await page.evaluate(() =>
      performance.getEntriesByType('resource').reduce((sum, { duration }) => sum + duration, 0),
    );
    return { bytes: proxy.takeBytes(), ms, requestMs: Math.round(requestMs) };
  }

  const firstSync = await sync();
  const { stores, codes } = await page.evaluate(() => catalogProbe.catalogStatus());
  const unchangedSync = await sync();
  await importCodes(
    serviceClient(backend),
    domains.slice(0, 1).map((domain) => ({ domain, code: 'JUST-ADDED' })),
  );
  const oneNewCodeSync = await sync();

  const hostnames = domains.map((domain) => `www.${domain}`);
  const lookUp = timing(await page.evaluate((inputs) => catalogProbe.timeLookUps(inputs), hostnames));
  const queries = domains.slice(0, SEARCHES).map((domain) => domain.slice(0, 4));
  const search = timing(await page.evaluate((inputs) => catalogProbe.timeSearches(inputs), queries));
  return { stores, codes, importMs, firstSync, unchangedSync, oneNewCodeSync, lookUp, search };
}
