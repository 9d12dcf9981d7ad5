import type { Enums } from './database.types.ts';
import type { TableClient } from './tables.ts';

export async function hasRole(client: TableClient, userId: string, role: Enums<'app_role'>): Promise<boolean> {
  const { data } = await client.rpc('has_role', { _user_id: userId, _role: role }).throwOnError();
  return data;
}

/** Needs the secret key. Resolves to false when no confirmed account has the address. */
export async function grantAdmin(client: TableClient, email: string): Promise<boolean> {
  const { data } = await client.rpc('grant_admin', { _email: email }).throwOnError();
  return data;
}
