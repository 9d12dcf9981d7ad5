import { defineProject } from 'vitest/config';

export default defineProject({ test: { name: 'extension', include: ['src/**/*.test.{ts,tsx}'] } });
