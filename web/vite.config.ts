import { LOCAL_SITE_PORT } from '@sparven/shared/domain/local-addresses';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, loadEnv } from 'vite';
import { settingsFrom } from './src/lib/settings.ts';
import { staticPages } from './static-pages.ts';

const LOOPBACK = { host: '127.0.0.1', port: LOCAL_SITE_PORT };

export default defineConfig(({ mode }) => ({
  plugins: [react(), tailwindcss(), staticPages(settingsFrom(loadEnv(mode, import.meta.dirname)).siteUrl)],
  // The budget that counts is in gzipped bytes, and e2e/tests/site/landing-weight.spec.ts holds it.
  build: { chunkSizeWarningLimit: 600 },
  server: LOOPBACK,
  preview: LOOPBACK,
}));
