import { createHash, timingSafeEqual } from 'node:crypto';
import { keysIn } from './clients.ts';
import type { FunctionEnv } from './handler.ts';

const digest = (text: string): Uint8Array => createHash('sha256').update(text).digest();

/** The scheduler calls a function with a secret key. */
export function isFromScheduler(request: Request, env: FunctionEnv): boolean {
  const offered = digest(request.headers.get('apikey') ?? '');
  return Object.values(keysIn(env, 'SUPABASE_SECRET_KEYS')).some((key) => timingSafeEqual(offered, digest(key)));
}
