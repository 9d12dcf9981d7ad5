import { SyncError } from './sync-error.ts';

const TIMEOUT_MS = 90_000;
export const MAX_REPLY_BYTES = 16_000_000;

/** Nothing that could tell one device from another is sent, and nothing is left in the browser's cache. */
const ANONYMOUS: RequestInit = { credentials: 'omit', referrerPolicy: 'no-referrer', cache: 'no-store' };

async function readText(body: ReadableStream<Uint8Array>): Promise<string> {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let text = '';
  let bytes = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes += chunk.value.length;
    if (bytes > MAX_REPLY_BYTES) {
      await reader.cancel();
      throw new SyncError('corrupt');
    }
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text;
}

export async function fetchJson(url: string): Promise<unknown> {
  try {
    const reply = await fetch(url, { ...ANONYMOUS, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!reply.ok || !reply.body) throw new SyncError('server');
    return JSON.parse(await readText(reply.body));
  } catch (error) {
    if (error instanceof SyncError) throw error;
    throw new SyncError(error instanceof SyntaxError ? 'corrupt' : 'offline', error);
  }
}
