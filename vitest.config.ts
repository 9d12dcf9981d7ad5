import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: ['{shared,extension,web,supabase}/vitest.config.ts'],
    silent: 'passed-only',
  },
});
