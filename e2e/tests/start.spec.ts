import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { connectWithoutSession } from '@sparven/shared/client/client';
import { temporaryFolder } from '../../supabase/testing/test-backend.ts';
import { ROOT, runQuietly } from '../support/run.ts';

const START = [path.join(ROOT, 'e2e/commands/start.ts'), '--no-open', '--any-ports'];

test('start runs everything, refuses a second start, and stops cleanly', async ({ page }) => {
  test.slow();
  await using started = new AsyncDisposableStack();
  const dataDir = temporaryFolder();
  started.defer(() => rmSync(dataDir, { recursive: true }));
  const readyFile = path.join(dataDir, 'local.json');
  writeFileSync(readyFile, '{"stale": true}');

  const env = { ...process.env, SPARVEN_DATA_DIR: dataDir, SPARVEN_EXTENSION_DIR: path.join(dataDir, 'extension') };
  const command = spawn(process.execPath, START, { env, stdio: ['ignore', 'ignore', 'inherit'] });
  const exited = once(command, 'exit');
  started.defer(async () => void (command.kill() && (await exited)));

  await expect.poll(() => existsSync(readyFile), { intervals: [50] }).toBe(false);
  await expect.poll(() => existsSync(readyFile) || command.exitCode !== null, { timeout: 200_000 }).toBe(true);
  const local = JSON.parse(readFileSync(readyFile, 'utf8'));

  for (const url of [local.siteUrl, local.mailUrl, local.shopUrl]) expect((await page.goto(url))?.status()).toBe(200);
  expect(existsSync(path.join(dataDir, 'extension/chrome-mv3/manifest.json'))).toBe(true);
  const client = connectWithoutSession(local.apiUrl, local.publishableKey);
  expect((await client.from('codes').select('code')).data).not.toHaveLength(0);
  for (const role of ['shopper', 'admin']) {
    expect((await client.auth.signInWithPassword(local.accounts[role])).error).toBeNull();
  }

  await expect(runQuietly(process.execPath, START, { env })).rejects.toThrow('Sparven is already running');
  expect(existsSync(readyFile)).toBe(true);

  command.kill('SIGTERM');
  expect(await exited).toEqual([0, null]);
  expect(existsSync(readyFile)).toBe(false);
});
