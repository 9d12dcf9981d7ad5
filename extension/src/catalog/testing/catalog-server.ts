import 'fake-indexeddb/auto';
import { importCodes } from '@sparven/shared/client/code-imports';
import { deleteDB } from 'idb';
import { afterAll, beforeAll, beforeEach, vi } from 'vitest';
import type { Backend } from '../../../../supabase/local/backend.ts';
import { serviceClient } from '../../../../supabase/testing/clients.ts';
import { startTestBackend } from '../../../../supabase/testing/test-backend.ts';
import { API } from '../addresses.ts';
import { DATABASE_NAME } from '../database.ts';

vi.setConfig({ testTimeout: 60_000, hookTimeout: 120_000 });

const untouched = async (reply: Response): Promise<Response> => reply;

/** A real backend behind the extension's address, emptied along with the device's copy before each test. */
export function catalogServer() {
  const realFetch = fetch;
  const server = {
    backend: undefined as unknown as Backend,
    requests: [] as string[],
    /** What the network does to a reply on its way to the device. */
    network: untouched,
    sql: (statement: string) => server.backend.sql(statement),
    add: (domain: string, ...codes: string[]) =>
      importCodes(
        serviceClient(server.backend),
        codes.map((code) => ({ domain, code })),
      ),
  };

  beforeAll(async () => {
    server.backend = await startTestBackend();
    vi.stubGlobal('fetch', async (url: string, init?: RequestInit) => {
      if (!String(url).startsWith(API.apiUrl)) return realFetch(url, init);
      server.requests.push(url);
      return server.network(await realFetch(url.replace(API.apiUrl, server.backend.apiUrl), init));
    });
  });
  beforeEach(async () => {
    Object.assign(server, { requests: [], network: untouched });
    await server.sql('delete from stores');
    await server.sql('delete from private.catalog_revisions');
    await deleteDB(DATABASE_NAME);
  });
  afterAll(() => server.backend.close());
  return server;
}
