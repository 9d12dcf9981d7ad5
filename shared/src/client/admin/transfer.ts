import type { ImportedCode } from '../../domain/code-import/row.ts';
import { inBatches, type CodeToImport, type ImportOutcome } from '../code-imports.ts';
import type { TableClient } from '../tables.ts';
import { callAdmin } from './call.ts';

export interface Transfer {
  /** Called with the number of rows so far. */
  onProgress?: (rows: number) => void;
  signal?: AbortSignal;
}

/** Nothing changes until the last call, so an import that fails or is stopped before it leaves no trace. */
export async function importAsAdmin(
  client: TableClient,
  { fileName, codes }: { fileName: string; codes: CodeToImport[] },
  { onProgress, signal }: Transfer = {},
): Promise<ImportOutcome> {
  const _import_id = crypto.randomUUID();
  let sent = 0;
  for (const _batch of inBatches(codes)) {
    await callAdmin(client, 'admin_stage_codes', { _import_id, _batch });
    signal?.throwIfAborted();
    sent += _batch.length;
    onProgress?.(sent);
  }
  return callAdmin(client, 'admin_publish_import', { _import_id, _rows: codes.length, _file_name: fileName });
}

export async function fetchAllCodes(client: TableClient, { onProgress }: Transfer = {}): Promise<ImportedCode[]> {
  const codes: ImportedCode[] = [];
  for (let _after: number | undefined = 0; _after !== undefined;) {
    const page: (ImportedCode & { id: number })[] = await callAdmin(client, 'admin_export_codes', { _after });
    codes.push(...page.map(({ id, ...code }) => code));
    onProgress?.(codes.length);
    _after = page.at(-1)?.id;
  }
  return codes;
}
