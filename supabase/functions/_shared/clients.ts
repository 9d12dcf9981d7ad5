import { connect, connectWithoutSession, type Client } from '../../../shared/src/client/client.ts';
import type { FunctionEnv } from './handler.ts';

type KeyList = 'SUPABASE_PUBLISHABLE_KEYS' | 'SUPABASE_SECRET_KEYS';

export function keysIn(env: FunctionEnv, list: KeyList): Record<string, string> {
  return JSON.parse(env[list] ?? '{}') as Record<string, string>;
}

function addressAndKey(env: FunctionEnv, list: KeyList): [string, string] {
  const key = keysIn(env, list).default;
  if (!env.SUPABASE_URL || !key) throw new Error(`SUPABASE_URL and a key named "default" in ${list} are needed`);
  return [env.SUPABASE_URL, key];
}

/** A client with a visitor's rights. */
export function visitorClient(env: FunctionEnv): Client {
  return connectWithoutSession(...addressAndKey(env, 'SUPABASE_PUBLISHABLE_KEYS'));
}

/** A client with the rights of whoever holds the access token. */
export function userClient(env: FunctionEnv, accessToken: string): Client {
  return connect(...addressAndKey(env, 'SUPABASE_PUBLISHABLE_KEYS'), { accessToken: async () => accessToken });
}

/** A client that row security does not hold back. */
export function serviceClient(env: FunctionEnv): Client {
  return connectWithoutSession(...addressAndKey(env, 'SUPABASE_SECRET_KEYS'));
}
