import { randomUUID } from 'node:crypto';
import type { Database } from '@sparven/shared/client/database.types';
import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import type { Backend } from '../local/backend.ts';

type Client = SupabaseClient<Database>;

export interface TestUser {
  id: string;
  email: string;
  password: string;
  client: Client;
}

const NO_STORED_SESSION = { auth: { persistSession: false, autoRefreshToken: false } };

export function visitorClient({ apiUrl, publishableKey }: Backend): Client {
  return createClient<Database>(apiUrl, publishableKey, NO_STORED_SESSION);
}

export function serviceClient({ apiUrl, secretKey }: Backend): Client {
  return createClient<Database>(apiUrl, secretKey, NO_STORED_SESSION);
}

/** Signs up, follows the link in the confirmation mail and signs in, as a person would. */
export async function signedInUser(backend: Backend, metadata: Record<string, string> = {}): Promise<TestUser> {
  const username = `user-${randomUUID().slice(0, 8)}`;
  const credentials = { email: `${username}@example.test`, password: `Aa1-${randomUUID()}` };
  const client = visitorClient(backend);
  const data = { username, full_name: 'Test User', ...metadata };
  const signUp = await client.auth.signUp({ ...credentials, options: { data } });
  if (signUp.error) throw signUp.error;

  const link = backend.mailbox.list(credentials.email)[0]?.links.find((url) => url.includes('/auth/v1/verify'));
  if (!link) throw new Error(`No confirmation mail reached ${credentials.email}`);
  await fetch(link, { redirect: 'manual' });

  const signIn = await client.auth.signInWithPassword(credentials);
  if (signIn.error) throw signIn.error;
  return { id: signIn.data.user.id, ...credentials, client };
}
