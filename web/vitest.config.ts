import { defineProject } from 'vitest/config';

export default defineProject({
  test: {
    name: 'web',
    environment: 'jsdom',
    globalSetup: 'testing/start-backend.ts',
    setupFiles: 'testing/setup.ts',
    testTimeout: 60_000,
  },
});
