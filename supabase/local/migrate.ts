import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { PGlite } from '@supabase/lite/pglite';
import { SUPABASE_DIR } from './config.ts';
import { StartError } from './start-error.ts';

export const MIGRATIONS_DIR = path.join(SUPABASE_DIR, 'migrations');

export interface Migration {
  file: string;
  version: string;
  name: string;
  sql: string;
}

export function readMigrations(directory: string): Migration[] {
  return readdirSync(directory)
    .sort()
    .flatMap((file) => {
      const [, version, name] = /^(\d+)_(.+)\.sql$/.exec(file) ?? [];
      return version && name ? [{ file, version, name, sql: readFileSync(path.join(directory, file), 'utf8') }] : [];
    });
}

/**
 * Applies each new migration in a transaction of its own, recorded where the Supabase CLI records it. Lite's
 * `applyPendingMigrations` only looks under the process's working folder, and its errors name neither file nor cause.
 */
export async function migrate(database: PGlite, directory: string): Promise<void> {
  const history = await database.query<{ version: string }>(
    'select version from supabase_migrations.schema_migrations',
  );
  const applied = new Set(history.rows.map((row) => row.version));
  for (const { file, version, name, sql } of readMigrations(directory)) {
    if (applied.has(version)) continue;
    try {
      await database.transaction(async (transaction) => {
        await transaction.exec(sql);
        await transaction.query(
          'insert into supabase_migrations.schema_migrations (version, name, statements) values ($1, $2, array[$3])',
          [version, name, sql],
        );
      });
    } catch (error) {
      throw new StartError(`The migration ${file} failed and was rolled back: ${(error as Error).message}`);
    }
  }
}
