import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';

/** The scripts among the addresses, each once, and their gzipped size in the built site. */
export function weighScripts(urls: readonly string[], outDir: string): { files: string[]; bytes: number } {
  const files = [...new Set(urls.map((url) => new URL(url).pathname))].filter((file) => file.endsWith('.js'));
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(path.join(outDir, file))).length, 0);
  return { files, bytes };
}
