import { defineProject } from 'vitest/config';

export default defineProject({ test: { name: 'shared', testTimeout: 60_000 } });
