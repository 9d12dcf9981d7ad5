import { MAX_FEED_BYTES, type FileProblem } from '@sparven/shared/domain/product-feed/entry';
import type { ProductFeed } from '@sparven/shared/domain/product-feed/parse';

/** In a worker, since a large feed takes seconds. */
export async function readFeed(file: File): Promise<ProductFeed | FileProblem> {
  if (file.size > MAX_FEED_BYTES) return 'tooLarge';
  const bytes = await file.arrayBuffer();
  const worker = new Worker(new URL('./feed-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<ProductFeed | FileProblem>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<ProductFeed | FileProblem>) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(bytes, [bytes]);
  }).finally(() => worker.terminate());
}
