import { randomUUID } from 'node:crypto';
import { connectWithoutSession, type Client } from '@sparven/shared/client/client';
import { grantAdmin } from '@sparven/shared/client/roles';
import type { Backend } from '../local/backend.ts';

export interface TestUser {
  id: string;
  email: string;
  password: string;
  client: Client;
}

export function visitorClient({ apiUrl, publishableKey }: Backend): Client {
  return connectWithoutSession(apiUrl, publishableKey);
}

export function serviceClient({ apiUrl, secretKey }: Backend): Client {
  return connectWithoutSession(apiUrl, secretKey);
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

export async function signedInAdmin(backend: Backend, metadata?: Record<string, string>): Promise<TestUser> {
  const user = await signedInUser(backend, metadata);
  await grantAdmin(serviceClient(backend), user.email);
  return user;
}
