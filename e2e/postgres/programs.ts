import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { findOnPath } from '../support/chromium.ts';
import { runQuietly } from '../support/run.ts';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

function installed(): string | undefined {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const debian = versions.sort((a, b) => Number(b) - Number(a)).map((name) => `${DEBIAN_VERSIONS}/${name}/bin/initdb`);
  const initdb = debian.find((file) => existsSync(file)) ?? findOnPath('initdb');
  return initdb && path.dirname(initdb);
}

function aptGet(...args: string[]): Promise<void> {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-y', '-qq', ...args];
  return process.getuid?.() === 0 ? runQuietly('env', command) : runQuietly('sudo', ['-n', 'env', ...command]);
}

/** The folder with PostgreSQL's server programs. Installs Debian's when the machine has none. */
export async function postgresPrograms(): Promise<string> {
  let cause: unknown;
  if (!installed()) {
    console.log('Installing PostgreSQL…');
    cause = await aptGet('update')
      .then(() => aptGet('install', 'postgresql'))
      .catch((error: unknown) => error);
  }
  const folder = installed();
  if (!folder) throw new Error('PostgreSQL 15 or later is needed. Install it, with initdb on PATH.', { cause });
  return folder;
}
