import { defineProject } from 'vitest/config';

export default defineProject({
  test: { name: 'extension', include: ['src/**/*.test.{ts,tsx}'], testTimeout: 120_000, hookTimeout: 120_000 },
});
