import { availableParallelism } from 'node:os';
import path from 'node:path';
import { findChromium } from '../support/chromium.ts';
import { ROOT, run } from '../support/run.ts';

const E2E = path.join(ROOT, 'e2e');

// Vitest's default leaves one core idle. Its projects take the number from a flag, but not from the root's config.
const WORKERS = `--maxWorkers=${Math.min(availableParallelism(), 8)}`;

const SUITES = [
  { name: 'Unit and database tests', cwd: ROOT, args: ['node_modules/vitest/vitest.mjs', 'run', WORKERS] },
  { name: 'Browser tests', cwd: E2E, args: ['node_modules/@playwright/test/cli.js', 'test'] },
];

// Found, or installed, once and before anything else, so that a machine without a browser says so at once.
const env = { ...process.env, CHROMIUM_PATH: findChromium() };

const outcomes: string[] = [];
for (const { name, cwd, args } of SUITES) {
  const status = await run(process.execPath, args, { cwd, env });
  outcomes.push(`${name}: ${status === 0 ? 'passed' : 'FAILED'}`);
  process.exitCode ||= status;
}
console.log(['', ...outcomes].join('\n'));
