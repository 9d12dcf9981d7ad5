import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { findChromium } from '../support/chromium.ts';

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Everything else works without a browser, so not finding one is only reported. */
export function findBrowser(): string | undefined {
  try {
    return findChromium();
  } catch (error) {
    console.error((error as Error).message);
    return undefined;
  }
}

/** Opens a window with the extension, and returns the function that closes it. */
export function openBrowser(executable: string, extension: string, pages: string[]): () => Promise<void> {
  // A kept profile would go on running the previous build's background worker.
  const profile = mkdtempSync(path.join(tmpdir(), 'sparven-browser-'));
  const flags = [
    `--user-data-dir=${profile}`,
    `--load-extension=${extension}`,
    '--no-first-run',
    '--no-default-browser-check',
  ];
  if (process.getuid?.() === 0) flags.push('--no-sandbox');

  const browser = spawn(executable, [...flags, ...pages], { stdio: 'ignore' });
  const closed = new Promise((resolve) => browser.on('close', resolve));
  browser.on('error', (error) => console.error(error.message));
  browser.on('close', (status) => {
    if (status) console.error(`The browser stopped. To use your own, load ${extension} as an unpacked extension.`);
  });
  return async () => {
    browser.kill();
    await closed;
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  };
}
