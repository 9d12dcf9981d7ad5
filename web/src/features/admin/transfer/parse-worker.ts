import { parseCodeImport } from '@sparven/shared/domain/code-import/parse';

addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) =>
  postMessage(parseCodeImport(new Uint8Array(data))),
);
