// Makes the four store packages. They are built in a temporary folder, because the browser that `start` opens loads
// the build in .output/chrome-mv3.
import { copyFile, mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { zip } from 'wxt';

const BROWSERS = ['chrome', 'edge', 'firefox', 'safari'];

const root = path.resolve(import.meta.dirname, '..');
const destination = path.resolve(root, process.env.SPARVEN_EXTENSION_DIR ?? '.output');
const outDir = await mkdtemp(path.join(tmpdir(), 'sparven-zip-'));

try {
  await mkdir(destination, { recursive: true });
  const packages: string[] = [];
  for (const browser of BROWSERS) {
    for (const built of await zip({ root, outDir, browser, zip: { name: 'sparven', zipSources: false } })) {
      const kept = path.join(destination, path.basename(built));
      await copyFile(built, kept);
      packages.push(kept);
    }
  }
  console.log(['', 'Store packages:', ...packages].join('\n  '));
  if (!process.env.WXT_API_URL) console.warn('\nWXT_API_URL is not set, so they use the backend on this machine.');
} finally {
  await rm(outDir, { recursive: true, force: true });
}
