import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { projects: ['{shared,extension,web,supabase,e2e}/vitest.config.ts'], silent: 'passed-only' },
});
