import path from 'node:path';
import { generateTypescript, sortGeneratorMetadata } from '@supabase/postgrest-typegen/generation';
import { introspect } from '@supabase/postgrest-typegen/introspection';
import type { Backend } from './backend.ts';
import { SUPABASE_DIR } from './config.ts';

export const DATABASE_TYPES_FILE = path.join(SUPABASE_DIR, '../shared/src/client/database.types.ts');

const HEADER = '// Generated from supabase/migrations by `pnpm db:types`. Do not edit.\n';

/** The same types as `supabase gen types`, from the same generator. */
export async function generateDatabaseTypes(backend: Backend): Promise<string> {
  const database = { query: async (statement: string) => ({ rows: await backend.sql(statement) }) };
  const metadata = await introspect(database, { includedSchemas: ['public'] });
  return HEADER + (await generateTypescript(sortGeneratorMetadata(metadata), { detectOneToOneRelationships: true }));
}
