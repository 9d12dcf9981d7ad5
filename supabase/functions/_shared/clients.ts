import { connectWithoutSession, type Client } from '../../../shared/src/client/client.ts';
import type { FunctionEnv } from './handler.ts';

type KeyList = 'SUPABASE_PUBLISHABLE_KEYS' | 'SUPABASE_SECRET_KEYS';

export function keysIn(env: FunctionEnv, list: KeyList): Record<string, string> {
  return JSON.parse(env[list] ?? '{}') as Record<string, string>;
}

function clientWith(env: FunctionEnv, list: KeyList): Client {
  const key = keysIn(env, list).default;
  if (!env.SUPABASE_URL || !key) throw new Error(`SUPABASE_URL and a key named "default" in ${list} are needed`);
  return connectWithoutSession(env.SUPABASE_URL, key);
}

/** A client with a visitor's rights. */
export function visitorClient(env: FunctionEnv): Client {
  return clientWith(env, 'SUPABASE_PUBLISHABLE_KEYS');
}

/** A client that row security does not hold back. */
export function serviceClient(env: FunctionEnv): Client {
  return clientWith(env, 'SUPABASE_SECRET_KEYS');
}
