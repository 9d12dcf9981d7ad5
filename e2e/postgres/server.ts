import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { freePort } from '../support/ports.ts';
import { runQuietly } from '../support/run.ts';
import { postgresPrograms } from './programs.ts';

export interface PostgresServer extends AsyncDisposable {
  connection: { host: string; port: number; user: string; password: string; database: string };
}

/** PostgreSQL refuses to run as root. */
function unprivilegedOwner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** An empty PostgreSQL server on a free loopback port, in a folder of its own that goes when it is disposed of. */
export async function startPostgres(): Promise<PostgresServer> {
  const programs = await postgresPrograms();
  await using started = new AsyncDisposableStack();
  const folder = mkdtempSync(path.join(tmpdir(), 'sparven-postgres-'));
  started.defer(() => rmSync(folder, { recursive: true, force: true }));

  const port = await freePort(0, 'PostgreSQL');
  const connection = { host: '127.0.0.1', port, user: 'postgres', password: randomUUID(), database: 'postgres' };
  writeFileSync(path.join(folder, 'password'), connection.password);
  const owner = unprivilegedOwner();
  if (owner) for (const name of ['.', 'password']) chownSync(path.join(folder, name), owner.uid, owner.gid);
  const call = (program: string, ...args: string[]): Promise<void> =>
    runQuietly(path.join(programs, program), ['--pgdata=data', ...args], { cwd: folder, ...owner });

  await call(
    'initdb',
    '--username=postgres',
    '--pwfile=password',
    '--auth=scram-sha-256',
    '--no-sync',
    '--no-locale',
    '--encoding=UTF8',
  );
  const settings = `-h ${connection.host} -p ${port} -c unix_socket_directories= -c fsync=off`;
  await call('pg_ctl', 'start', '--log=log', `--options=${settings}`);
  started.defer(() => call('pg_ctl', 'stop', '--mode=immediate'));

  const running = started.move();
  return { connection, [Symbol.asyncDispose]: () => running.disposeAsync() };
}
