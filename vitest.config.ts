import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: ['{shared,extension,web,supabase,e2e}/vitest.config.ts'],
    silent: 'passed-only',
    // The default leaves one core idle, which on two cores doubles the time.
    maxWorkers: Math.min(availableParallelism(), 8),
  },
});
