import { getAuthSchemaSql, getStorageSchemaSql, SUPABASE_AUTH_HELPERS_SQL } from '@supabase/lite';
import { HOSTED_BASELINE } from '../local/lite.ts';
import { MIGRATIONS_DIR, readMigrations } from '../local/migrate.ts';

/** Scripts that give a plain PostgreSQL server what Supabase provides, and then all migrations. */
export function schemaScripts(): string[] {
  const provided = [getAuthSchemaSql(), SUPABASE_AUTH_HELPERS_SQL, getStorageSchemaSql(), HOSTED_BASELINE];
  return [...provided, ...readMigrations(MIGRATIONS_DIR).map(({ sql }) => sql)];
}
