import { UnreadableFeed } from '@sparven/shared/domain/product-feed/entry';
import { parseProductFeed } from '@sparven/shared/domain/product-feed/parse';

addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => {
  try {
    postMessage(parseProductFeed(new Uint8Array(data), Date.now()));
  } catch (error) {
    if (!(error instanceof UnreadableFeed)) throw error;
    postMessage(error.problem);
  }
});
