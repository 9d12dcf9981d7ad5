import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { chromium } from '@playwright/test';

/** Keeps the browser on this machine: nothing but loopback resolves. */
export const LOOPBACK_ONLY = [
  '--disable-quic',
  '--no-proxy-server',
  '--host-resolver-rules=MAP *.localhost 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find((file) => existsSync(file));
}

function installed(): string | undefined {
  const downloaded = chromium.executablePath();
  return findOnPath('chromium', 'chromium-browser') ?? (existsSync(downloaded) ? downloaded : undefined);
}

/** Installers write to standard error, because some commands' output is read by programs. */
function tryToRun(command: string, ...args: string[]): void {
  try {
    execFileSync(command, args, {
      stdio: ['ignore', 2, 2],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  } catch {
    console.error(`'${[path.basename(command), ...args].join(' ')}' did not succeed.`);
  }
}

/** The path of a Chromium that can load extensions. Installs one when the machine has none. */
export function findChromium(): string {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  if (!installed()) {
    const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
    const withLibraries = process.getuid?.() === 0 ? ['--with-deps'] : [];
    tryToRun(process.execPath, playwright, 'install', ...withLibraries, '--no-shell', 'chromium');
  }
  if (!installed() && process.getuid?.() === 0 && findOnPath('apt-get')) {
    tryToRun('apt-get', 'update', '-qq');
    tryToRun('apt-get', 'install', '-y', '-qq', 'chromium');
  }
  const found = installed();
  if (!found) throw new Error('No Chromium was found or could be installed. Install it, or set CHROMIUM_PATH.');
  return found;
}
