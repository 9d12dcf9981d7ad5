import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { LOCAL_PUBLISHABLE_KEY } from '@sparven/shared/domain/local-addresses';
import { createClient } from '@supabase/supabase-js';
import { expect, it, onTestFinished } from 'vitest';
import { blankDataDir, temporaryFolder } from '../testing/test-backend.ts';
import { startBackend, type BackendOptions } from './backend.ts';
import { findRunningBackend } from './data-dir.ts';
import { FIXTURE } from './testing/fixture.ts';

function deletedAfterTest(folder: string): string {
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function start(options: BackendOptions) {
  const backend = await startBackend({ ...FIXTURE, port: 0, ...options });
  onTestFinished(backend.close);
  return backend;
}

it('keeps data over a restart, and applies new migrations whole or not at all', async () => {
  const dataDir = deletedAfterTest(await blankDataDir());
  const migrationsDir = path.join(dataDir, 'migrations');
  cpSync(FIXTURE.migrationsDir, migrationsDir, { recursive: true });
  const first = await start({ dataDir, migrationsDir });
  await first.sql('insert into notes values (7)');
  await first.close();
  expect(findRunningBackend(dataDir)).toBeUndefined();

  const migration = path.join(migrationsDir, '2_colour.sql');
  const addColumn = "alter table notes add colour text default 'red';";
  writeFileSync(migration, `${addColumn} select from nowhere;`);
  await expect(start({ dataDir, migrationsDir })).rejects.toThrow(/2_colour\.sql failed.*"nowhere" does not exist/);

  writeFileSync(migration, addColumn);
  const second = await start({ dataDir, migrationsDir });
  expect(await second.sql('select * from notes')).toEqual([{ id: 7, colour: 'red' }]);
  expect(second.secretKey).toBe(first.secretKey);
});

it('keeps every acknowledged write when it is killed during writes', async () => {
  const dataDir = deletedAfterTest(await blankDataDir());
  const child = fork(path.join(import.meta.dirname, 'testing/run-backend.ts'), [dataDir], { execArgv: [] });
  onTestFinished(() => void child.kill('SIGKILL'));
  const exited = once(child, 'exit');
  const [apiUrl] = await once(child, 'message');
  await expect(start({ dataDir })).rejects.toThrow(`Sparven is already running on the data in ${dataDir}`);

  const client = createClient(apiUrl, LOCAL_PUBLISHABLE_KEY);
  const acknowledged: number[] = [];
  await Promise.all(
    Array.from({ length: 100 }, async (_, id) => {
      if ((await client.from('notes').insert({ id })).error) return;
      if (acknowledged.push(id) === 20) child.kill('SIGKILL');
    }),
  );
  await exited;

  const kept = await (await start({ dataDir })).sql<{ id: number }>('select id from notes');
  expect(kept.map((note) => note.id)).toEqual(expect.arrayContaining(acknowledged));
});

it('starts afresh after a first start that was cut short', async () => {
  const dataDir = deletedAfterTest(temporaryFolder());
  mkdirSync(path.join(dataDir, 'database.new'));
  writeFileSync(path.join(dataDir, 'database.new/PG_VERSION'), '17');
  expect(await (await start({ dataDir })).sql('select * from notes')).toEqual([]);
});

it('names a taken port, and leaves the backend that has it running', async () => {
  const { apiUrl, dataDir, mailUrl } = await start({ dataDir: deletedAfterTest(await blankDataDir()) });
  const port = Number(new URL(apiUrl).port);
  await expect(start({ dataDir: deletedAfterTest(temporaryFolder()), port })).rejects.toThrow(
    `Port ${port}, which the backend needs, is taken`,
  );
  await expect(start({ dataDir })).rejects.toThrow('already running');
  expect(findRunningBackend(dataDir)?.apiUrl).toBe(apiUrl);
  expect((await fetch(mailUrl)).status).toBe(200);
});
