import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { exportCodes, type ExportFormat } from '@sparven/shared/domain/code-import/export';
import { startTestBackend } from '../../supabase/testing/test-backend.ts';
import { madeUpCodes } from './catalog/made-up-codes.ts';

export interface ImportFigures {
  rows: number;
  bytes: number;
  intoEmptyMs: number;
  /** The same file again, which changes nothing. */
  repeatedMs: number;
}

const STORES = 10_000;
const ROWS = 100_000;
const COMMAND = path.resolve(import.meta.dirname, '../../supabase/commands/import-codes.ts');
const BLANK = { store: null, description: null, discount: null, terms: null, starts: null, expires: null };

async function benchFormat(format: ExportFormat): Promise<ImportFigures> {
  await using started = new AsyncDisposableStack();
  const { dataDir, sql } = started.adopt(await startTestBackend(), ({ close }) => close());
  const content = exportCodes(
    madeUpCodes(STORES, ROWS).map((code) => ({ ...BLANK, ...code })),
    format,
  );
  const file = path.join(dataDir, `codes.${format}`);
  await writeFile(file, content);

  async function timeCommand(): Promise<number> {
    const start = performance.now();
    await promisify(execFile)(process.execPath, [COMMAND, file], {
      env: { ...process.env, SPARVEN_DATA_DIR: dataDir },
    });
    return Math.round(performance.now() - start);
  }
  const [intoEmptyMs, repeatedMs] = [await timeCommand(), await timeCommand()];
  const [stored] = await sql<{ rows: number }>('select count(*)::integer as rows from codes');
  return { rows: stored?.rows ?? 0, bytes: content.length, intoEmptyMs, repeatedMs };
}

/** `codes:import` from start to exit, into the embedded backend. The goal is 100,000 rows in 60 seconds. */
export async function benchImport(): Promise<Record<ExportFormat, ImportFigures>> {
  return { csv: await benchFormat('csv'), xlsx: await benchFormat('xlsx') };
}
