import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'wxt';
import { manifestFor } from './packaging/manifest.ts';

export default defineConfig({
  srcDir: 'src',
  outDir: process.env.SPARVEN_EXTENSION_DIR ?? '.output',
  manifestVersion: 3,
  imports: false,
  modules: ['@wxt-dev/module-react'],
  vite: () => ({ plugins: [tailwindcss()] }),
  manifest: ({ browser }) => manifestFor(browser),
});
