import { defineProject } from 'vitest/config';

export default defineProject({
  test: {
    name: 'supabase',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The runtime prints a stack for every statement that the database refuses.
    silent: 'passed-only',
  },
});
