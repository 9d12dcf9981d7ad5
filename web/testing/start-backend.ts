import type { TestProject } from 'vitest/node';
import { seedLocalData, type Seeded } from '../../supabase/local/seed/index.ts';
import { startTestBackend } from '../../supabase/testing/test-backend.ts';

declare module 'vitest' {
  interface ProvidedContext extends Seeded {
    apiUrl: string;
  }
}

/** One seeded backend for all component tests. */
export default async function startBackend(project: TestProject): Promise<() => Promise<void>> {
  const backend = await startTestBackend();
  project.provide('apiUrl', backend.apiUrl);
  project.provide('accounts', (await seedLocalData(backend)).accounts);
  return backend.close;
}
