// Prints what the extension reads on saved pages, one JSON line a page.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { findChromium, LOOPBACK_ONLY } from '../support/chromium.ts';
import { bundlePageCode } from '../support/page-code.ts';

const { positionals: files, values } = parseArgs({ allowPositionals: true, options: { explain: { type: 'boolean' } } });
const locate = (file: string): string => path.resolve(process.env.INIT_CWD ?? '.', file);
const missing = files.filter((file) => !existsSync(locate(file)));
if (files.length === 0 || missing.length > 0) {
  console.error(
    missing.length > 0 ? `No such file: ${missing.join(', ')}` : 'Usage: pnpm run inspect [--explain] FILE...',
  );
  process.exit(1);
}

const pageCode = await bundlePageCode();
const browser = await chromium.launch({ executablePath: findChromium(), args: LOOPBACK_ONLY });
const context = await browser.newContext({ javaScriptEnabled: false });
await context.route(/^(?!file:)/, (route) => route.abort());

for (const file of files) {
  const tab = await context.newPage();
  try {
    await tab.goto(pathToFileURL(locate(file)).href);
    const facts = await tab.evaluate<object>(`${pageCode} sparven.${values.explain ? 'explain' : 'inspect'}(document)`);
    console.log(JSON.stringify({ file, ...facts }));
  } catch (error) {
    console.error(`${file} could not be read: ${error instanceof Error ? error.message : String(error)}`);
    console.log(JSON.stringify({ file, codeField: null, total: null, product: null }));
    process.exitCode = 1;
  }
  await tab.close();
}
await browser.close();
