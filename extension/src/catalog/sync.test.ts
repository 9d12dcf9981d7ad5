import { importCodes } from '@sparven/shared/client/code-imports';
import { deleteDB, openDB } from 'idb';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { serviceClient } from '../../../supabase/testing/clients.ts';
import { startTestBackend } from '../../../supabase/testing/test-backend.ts';
import { DATABASE_NAME } from './database.ts';
import { MAX_REPLY_BYTES } from './fetch-json.ts';
import { catalogStatus, findStore } from './lookup.ts';
import type { SyncFailure } from './sync-error.ts';
import { syncCatalog } from './sync.ts';
import { catalogServer } from './testing/catalog-server.ts';

const server = catalogServer();
const codesAt = async (hostname: string) => (await findStore(hostname))?.codes.map(({ code }) => code);
const isPage = (reply: Response) => !reply.url.endsWith('/catalog');
const editingPages = (edit: (page: Record<string, unknown>) => object) => async (reply: Response) =>
  isPage(reply) ? Response.json(edit(await reply.json())) : reply;

beforeEach(async () => {
  await server.add('alfa.se', 'A1', 'A2');
  await server.add('beta.se', 'B1');
  await syncCatalog();
  server.requests = [];
});

it('fetches only what changed, deletions included', async () => {
  await server.add('gamma.se', 'G1');
  await server.sql("delete from stores where name = 'beta.se'");
  const sent: unknown[] = [];
  server.network = editingPages((page) => (sent.push(page.stores), page));

  expect(await syncCatalog()).toEqual({ ok: true, changed: true });
  expect(JSON.stringify(sent)).not.toContain('alfa.se');
  expect(await Promise.all(['alfa.se', 'beta.se', 'gamma.se'].map(codesAt))).toEqual([['A1', 'A2'], undefined, ['G1']]);
  expect(await catalogStatus()).toEqual({ stores: 2, codes: 3, syncedAt: expect.any(Number) });
});

it('makes one request when nothing has changed, however many ask at once', async () => {
  expect(await Promise.all([syncCatalog(), syncCatalog()])).toEqual(Array(2).fill({ ok: true, changed: false }));
  expect(server.requests).toHaveLength(1);
});

describe('keeps the last good copy and recovers', () => {
  const oversized = (page: object) => ({ ...page, padding: 'x'.repeat(MAX_REPLY_BYTES) });

  it.each<[string, SyncFailure, typeof server.network]>([
    ['no network', 'offline', () => Promise.reject(new TypeError('Failed to fetch'))],
    ['a server error', 'server', async () => new Response('', { status: 503 })],
    ['a hotel’s sign-in page', 'corrupt', async () => new Response('<html>')],
    [
      'half a page',
      'corrupt',
      async (reply) => (isPage(reply) ? new Response((await reply.text()).slice(0, 99)) : reply),
    ],
    ['a store of the wrong shape', 'corrupt', editingPages((page) => ({ ...page, stores: [[1, 'A', 'alfa.se']] }))],
    ['a page for another request', 'corrupt', editingPages((page) => ({ ...page, after: 0 }))],
    ['a page from before the head', 'corrupt', editingPages((page) => ({ ...page, reached: page.after }))],
    ['a page that leads nowhere', 'corrupt', editingPages((page) => ({ ...page, more: true, reached: page.after }))],
    ['an oversized page', 'corrupt', editingPages(oversized)],
    ['a later format', 'too-new', async () => Response.json({ format: 2 })],
  ])('after %s', async (_fault, error, network) => {
    const before = await catalogStatus();
    await server.add('alfa.se', 'A3');
    server.network = network;
    expect(await syncCatalog()).toEqual({ ok: false, error });
    expect([await codesAt('alfa.se'), await catalogStatus()]).toEqual([['A1', 'A2'], { ...before, error }]);

    server.network = async (reply) => reply;
    await syncCatalog();
    expect([await codesAt('alfa.se'), (await catalogStatus()).error]).toEqual([['A1', 'A2', 'A3'], undefined]);
  });

  it('after losing the network between two pages', async () => {
    await server.add('alfa.se', 'A3');
    const many = Array.from({ length: 2100 }, (_, index) => ({ domain: `shop${index}.se`, code: 'A' }));
    await importCodes(serviceClient(server.backend), many);
    server.network = async (reply) => (server.requests.length === 3 ? Promise.reject(new TypeError()) : reply);
    expect(await syncCatalog()).toEqual({ ok: false, error: 'offline' });
    expect([await codesAt('alfa.se'), await codesAt('shop0.se')]).toEqual([['A1', 'A2'], undefined]);

    await syncCatalog();
    expect(await catalogStatus()).toMatchObject({ stores: 2102, codes: 2104 });
  });

  it('after a write that fails midway', async () => {
    await server.sql('update private.catalog_epoch set epoch = default');
    const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    onTestFinished(() => put.mockRestore());
    expect(await syncCatalog()).toEqual({ ok: false, error: 'storage' });
    expect([await codesAt('alfa.se'), await codesAt('beta.se')]).toEqual([['A1', 'A2'], ['B1']]);
    expect(await syncCatalog()).toEqual({ ok: true, changed: true });
  });
});

describe('fetches everything again', () => {
  it('from a server with a fresh database, even one that has come further', async () => {
    await server.backend.close();
    server.backend = await startTestBackend();
    await server.sql('alter table private.catalog_revisions alter revision restart 1000000');
    await server.add('gamma.se', 'G1');
    await syncCatalog();
    expect([await codesAt('beta.se'), await codesAt('gamma.se')]).toEqual([undefined, ['G1']]);
    expect(await catalogStatus()).toMatchObject({ stores: 1, codes: 1 });
  });

  it('from a server that has gone back to an earlier state', async () => {
    await server.sql('delete from private.catalog_revisions where store_id = (select max(id) from stores)');
    await syncCatalog();
    expect([await codesAt('alfa.se'), await codesAt('beta.se')]).toEqual([['A1', 'A2'], undefined]);
  });

  it('when a later version of the extension has used the database', async () => {
    (await openDB(DATABASE_NAME, 99)).close();
    expect(await syncCatalog()).toEqual({ ok: true, changed: true });
    expect(await codesAt('beta.se')).toEqual(['B1']);
  });
});

it.each([
  [{ field: '#kod', addedLater: 'x' }, { field: '#kod' }],
  [{ field: { run: 'x()' } }, { off: true }],
])('reads the hint %j as %j', async (sent, kept) => {
  await server.add('alfa.se', 'A3');
  server.network = editingPages((page) => ({ ...page, stores: [[0, 'Ny', ['ny-butik.se'], sent, [], 'added later']] }));
  await syncCatalog();
  expect((await findStore('ny-butik.se'))?.hint).toEqual(kept);
});

it('opens a database of the first version with its copy whole', async () => {
  await deleteDB(DATABASE_NAME);
  const first = await openDB(DATABASE_NAME, 1, {
    upgrade(database) {
      database.createObjectStore('stores', { keyPath: 'id' }).createIndex('domain', 'domains', { multiEntry: true });
      for (const name of ['directory', 'state']) database.createObjectStore(name);
    },
  });
  await first.put('stores', { id: 1, name: 'Gammal', domains: ['gammal.se'], codes: [{ code: 'KVAR' }] });
  first.close();
  expect(await codesAt('gammal.se')).toEqual(['KVAR']);
});
