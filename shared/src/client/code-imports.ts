import type { ImportedCode } from '../domain/code-import/row.ts';
import type { Client } from './client.ts';

export type CodeToImport = Pick<ImportedCode, 'domain' | 'code'> & Partial<ImportedCode>;

export type ImportOutcome = { newStores: number; added: number; updated: number };

const BATCH_SIZE = 2000;

/** Nothing changes until the last call, which publishes all of the codes or none. */
export async function importCodes(client: Client, codes: CodeToImport[]): Promise<ImportOutcome> {
  const import_id = crypto.randomUUID();
  for (let start = 0; start < codes.length; start += BATCH_SIZE) {
    await client.rpc('stage_codes', { import_id, batch: codes.slice(start, start + BATCH_SIZE) }).throwOnError();
  }
  const { data } = await client.rpc('publish_import', { import_id, expected_rows: codes.length }).throwOnError();
  return data as ImportOutcome;
}
