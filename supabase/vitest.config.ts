import { defineProject } from 'vitest/config';

export default defineProject({
  test: {
    name: 'supabase',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // A test's database is too short-lived to repay optimising its WebAssembly.
    execArgv: ['--liftoff-only'],
  },
});
