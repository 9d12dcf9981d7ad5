import { defineConfig } from 'vitest/config';

// These need a PostgreSQL server, so they have their own ending and stay out of `pnpm test`.
export default defineConfig({ test: { include: ['*.pg.ts'], testTimeout: 60_000, hookTimeout: 300_000 } });
