import { readBody } from './read-body.ts';
import { SyncError } from './sync-error.ts';

const TIMEOUT_MS = 90_000;
export const MAX_REPLY_BYTES = 16_000_000;

/** Nothing that could tell one device from another is sent, and nothing is left in the browser's cache. */
export const ANONYMOUS: RequestInit = { credentials: 'omit', referrerPolicy: 'no-referrer', cache: 'no-store' };

export async function fetchJson(url: string): Promise<unknown> {
  try {
    const reply = await fetch(url, { ...ANONYMOUS, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!reply.ok || !reply.body) throw new SyncError('server');
    const bytes = await readBody(reply.body, MAX_REPLY_BYTES);
    if (!bytes) throw new SyncError('corrupt');
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    if (error instanceof SyncError) throw error;
    throw new SyncError(error instanceof SyntaxError ? 'corrupt' : 'offline', error);
  }
}
