import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { runQuietly } from '../support/run.ts';

const VERSION = '2.2.1';
const CACHE = process.env.XDG_CACHE_HOME ?? path.join(homedir(), '.cache');

/** Outside the workspace: EverShop is GPL, and none of it ships with Sparven. */
export const EVERSHOP_DIR = path.join(CACHE, 'sparven', `evershop-${VERSION}`);
export const EVERSHOP_CLI = path.join(EVERSHOP_DIR, 'node_modules/@evershop/evershop/dist/bin/evershop.js');

const FILES = {
  // EverShop uses concat-stream without declaring it.
  'package.json': {
    private: true,
    type: 'module',
    dependencies: { '@evershop/evershop': VERSION, 'concat-stream': '2' },
  },
  'config/default.json': { shop: { currency: 'SEK', language: 'en', timezone: 'Europe/Stockholm' } },
};

/** Installs and builds EverShop, unless an earlier run has. */
export async function installEverShop(signal: AbortSignal): Promise<void> {
  const finished = path.join(EVERSHOP_DIR, 'finished');
  if (existsSync(finished)) return;

  console.log(`Installing EverShop ${VERSION} in ${EVERSHOP_DIR}. This takes a few minutes, once…`);
  rmSync(EVERSHOP_DIR, { recursive: true, force: true });
  for (const folder of ['config', 'media', 'public']) mkdirSync(path.join(EVERSHOP_DIR, folder), { recursive: true });
  for (const [name, json] of Object.entries(FILES)) writeFileSync(path.join(EVERSHOP_DIR, name), JSON.stringify(json));

  const options = { cwd: EVERSHOP_DIR, signal };
  await runQuietly('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], options);
  await runQuietly(process.execPath, [EVERSHOP_CLI, 'build'], options);
  // Its command line exits with 0 whatever happened.
  if (!existsSync(path.join(EVERSHOP_DIR, '.evershop/build/frontStore'))) throw new Error('EverShop did not build.');
  writeFileSync(finished, '');
}
