import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { startTestBackend } from '../testing/test-backend.ts';
import { DATABASE_TYPES_FILE, generateDatabaseTypes } from './database-types.ts';

it('has database types that match the migrations (run `pnpm db:types` if not)', async () => {
  const backend = await startTestBackend();
  onTestFinished(backend.close);
  expect(readFileSync(DATABASE_TYPES_FILE, 'utf8')).toBe(await generateDatabaseTypes(backend));
});
