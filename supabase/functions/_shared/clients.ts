import { connectWithoutSession, type Client } from '../../../shared/src/client/client.ts';
import type { FunctionEnv } from './handler.ts';

/** A client with a visitor's rights. */
export function visitorClient(env: FunctionEnv): Client {
  const key = (JSON.parse(env.SUPABASE_PUBLISHABLE_KEYS ?? '{}') as { default?: string }).default;
  if (!env.SUPABASE_URL || !key) throw new Error('SUPABASE_URL and a publishable key named "default" are needed');
  return connectWithoutSession(env.SUPABASE_URL, key);
}
