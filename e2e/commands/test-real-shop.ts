// Usage: pnpm test:real-shop [--keep]. With --keep, the shop and the backend stay up afterwards until Ctrl+C.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import type { Backend } from '../../supabase/local/backend.ts';
import { startTestBackend } from '../../supabase/testing/test-backend.ts';
import { bestListedCart, checkRun, SHOPPERS } from '../real-shop/checks.ts';
import { SHOP_DOMAIN, startEverShop, type EverShop } from '../real-shop/evershop.ts';
import { LISTED_CODES } from '../real-shop/stock.ts';
import { untilCatalogSynced } from '../support/catalog.ts';
import { buildExtension, launchWithExtension } from '../support/extension.ts';
import { ROOT, runQuietly } from '../support/run.ts';
import { stopSignal, untilAborted } from '../support/stopping.ts';

const RESULTS_DIR = path.join(process.env.SPARVEN_TEST_RESULTS ?? path.join(ROOT, 'e2e/test-results'), 'real-shop');

function importListedCodes({ dataDir }: Backend): Promise<void> {
  const file = path.join(dataDir, 'codes.csv');
  writeFileSync(file, ['domain,code', ...LISTED_CODES.map((code) => `${SHOP_DOMAIN},${code}`)].join('\n'));
  const env = { ...process.env, SPARVEN_DATA_DIR: dataDir };
  return runQuietly(process.execPath, [path.join(ROOT, 'supabase/commands/import-codes.ts'), file], { env });
}

async function savePage(page: Page, name: string): Promise<void> {
  mkdirSync(RESULTS_DIR, { recursive: true });
  writeFileSync(path.join(RESULTS_DIR, `${name}.html`), await page.content());
  await page.screenshot({ path: path.join(RESULTS_DIR, `${name}.png`) });
}

async function checkShoppers(extension: string, shop: EverShop): Promise<boolean> {
  await using browser = await launchWithExtension(extension, { handleSIGINT: false });
  await untilCatalogSynced(browser);
  const page = await browser.newPage();
  const best = await bestListedCart(page, shop);
  let passed = true;
  for (const [index, { name, ownCode }] of SHOPPERS.entries()) {
    try {
      console.log(`ok    ${name}: ${await checkRun(page, shop, best, ownCode)}`);
    } catch (error) {
      passed = false;
      console.log(`FAIL  ${name}: ${(error as Error).message}`);
    }
    await savePage(page, String(index + 1));
  }
  console.log(`The pages as they ended are in ${RESULTS_DIR}.`);
  return passed;
}

const stop = stopSignal();
await using started = new AsyncDisposableStack();
const shop = started.use(await startEverShop(stop));
const backend = await startTestBackend();
started.defer(backend.close);
await importListedCodes(backend);
const extension = await buildExtension({ ...backend, outDir: path.join(backend.dataDir, 'extension') });

process.exitCode = (await checkShoppers(extension, shop)) ? 0 : 1;

if (process.argv.includes('--keep')) {
  console.log(`EverShop is at ${shop.url}/jacket, and the extension in ${extension}. Ctrl+C stops both servers.`);
  await untilAborted(stop);
}
