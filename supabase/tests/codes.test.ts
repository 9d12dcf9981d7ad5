import { importCodes } from '@sparven/shared/client/code-imports';
import { MAX_LENGTHS } from '@sparven/shared/domain/code-import/limits';
import { MAX_CODE_LENGTH } from '@sparven/shared/domain/codes';
import { MAX_SELECTOR_LENGTH } from '@sparven/shared/domain/hint-schema';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { Backend } from '../local/backend.ts';
import { serviceClient, signedInUser, visitorClient } from '../testing/clients.ts';
import { startTestBackend } from '../testing/test-backend.ts';

let backend: Backend;

beforeAll(async () => {
  backend = await startTestBackend();
  await importCodes(
    serviceClient(backend),
    ['FREE', 'PAID'].map((code) => ({ domain: 'alfa.se', code })),
  );
  await backend.sql("update codes set minimum_plan = 'premium' where code = 'PAID'");
});
afterAll(() => backend.close());

describe.each([
  ['a visitor', async () => visitorClient(backend)],
  ['a user on the basic plan', async () => (await signedInUser(backend)).client],
])('%s', (_who, connect) => {
  it('reads free codes only', async () => {
    expect((await (await connect()).from('codes').select('code')).data).toEqual([{ code: 'FREE' }]);
  });

  it('can write nothing', async () => {
    const client = await connect();
    const import_id = crypto.randomUUID();
    const replies = await Promise.all([
      client.from('stores').insert({ name: 'B' }),
      client
        .from('stores')
        .update({ hint: { off: true } })
        .eq('id', 1),
      client.from('store_domains').insert({ domain: 'beta.se', store_id: 1 }),
      client.from('codes').insert({ code: 'MINE', store_id: 1 }),
      client.from('codes').delete().eq('store_id', 1),
      client.rpc('stage_codes', { import_id, batch: [] }),
      client.rpc('publish_import', { import_id, expected_rows: 0 }),
    ]);
    for (const { status } of replies) expect([401, 403]).toContain(status);
  });
});

describe('constraints', () => {
  it.each([
    ['stores', 'name', MAX_LENGTHS.store],
    ['codes', 'code', MAX_CODE_LENGTH],
    ['codes', 'description', MAX_LENGTHS.description],
    ['codes', 'discount', MAX_LENGTHS.discount],
    ['codes', 'terms', MAX_LENGTHS.terms],
  ])('%s.%s has the limit that the importer states', async (table, column, limit) => {
    const write = (length: number) =>
      backend.sql(`update ${table} set ${column} = $1 where id = 1`, ['å'.repeat(length)]);
    await write(limit);
    await expect(write(limit + 1)).rejects.toThrow('violates check constraint');
  });

  it.each(['A.se', 'www.alfa.se', 'https://alfa.se', 'se', 'å.se'])('refuses the domain %s', async (domain) => {
    await expect(backend.sql('insert into store_domains values ($1, 1)', [domain])).rejects.toThrow('domain_format');
  });

  it('takes two spellings for one code', async () => {
    const insert = backend.sql("insert into codes (store_id, code) values (1, 'höst'), (1, 'HÖST')");
    await expect(insert).rejects.toThrow('codes_store_id_code');
  });

  it.each([{ script: 'x()' }, { field: 1 }, { off: 'yes' }, { field: 'a'.repeat(MAX_SELECTOR_LENGTH + 1) }, ['#a']])(
    'refuses a hint that is not selectors (%#)',
    async (hint) => {
      const write = backend.sql('update stores set hint = $1::text::jsonb', [JSON.stringify(hint)]);
      await expect(write).rejects.toThrow('store_hint_shape');
    },
  );
});

describe('an import', () => {
  const storesAt = (domain: string) => backend.sql('select from store_domains where domain = $1', [domain]);

  it('publishes nothing when the database refuses a row in its last batch', async () => {
    const codes = Array.from({ length: 2500 }, (_, index) => ({ domain: 'big.se', code: `C${index}` }));
    await expect(importCodes(serviceClient(backend), [...codes, { domain: 'big.se', code: '' }])).rejects.toThrow();
    expect(await storesAt('big.se')).toEqual([]);
  });

  it('publishes nothing when a batch is missing', async () => {
    const [client, import_id] = [serviceClient(backend), crypto.randomUUID()];
    await client.rpc('stage_codes', { import_id, batch: [{ domain: 'half.se', code: 'A' }] });
    const { error } = await client.rpc('publish_import', { import_id, expected_rows: 2 });
    expect(error?.message).toContain('Expected 2 rows but 1 arrived');
    expect(await storesAt('half.se')).toEqual([]);
  });
});
