import { writeFileSync } from 'node:fs';
import { DATABASE_TYPES_FILE, generateDatabaseTypes } from '../local/database-types.ts';
import { startTestBackend } from '../testing/test-backend.ts';

const backend = await startTestBackend();
try {
  writeFileSync(DATABASE_TYPES_FILE, await generateDatabaseTypes(backend));
  console.log(`Wrote ${DATABASE_TYPES_FILE}`);
} finally {
  await backend.close();
}
