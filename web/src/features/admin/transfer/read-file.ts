import { MAX_IMPORT_BYTES } from '@sparven/shared/domain/code-import/limits';
import type { ParsedImport } from '@sparven/shared/domain/code-import/parse';

/** In a worker, since a large file takes seconds. */
export async function readCodeFile(file: File): Promise<ParsedImport> {
  // One byte past the limit is enough to refuse a file.
  const bytes = await file.slice(0, MAX_IMPORT_BYTES + 1).arrayBuffer();
  const worker = new Worker(new URL('./parse-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<ParsedImport>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(bytes, [bytes]);
  }).finally(() => worker.terminate());
}
