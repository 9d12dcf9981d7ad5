import { MAX_FULL_NAME_LENGTH, USERNAME_LENGTH, usernameProblem } from '../domain/account-rules.ts';
import type { User } from './auth.ts';
import type { Tables } from './database.types.ts';
import type { TableClient } from './tables.ts';

export type Profile = Tables<'profiles'>;

const UNIQUE_VIOLATION = '23505';
const SUFFIX_LENGTH = 6;

export async function isUsernameAvailable(client: TableClient, username: string): Promise<boolean> {
  const { data } = await client.rpc('is_username_available', { _username: username }).throwOnError();
  return data;
}

async function fetchProfile(client: TableClient, userId: string): Promise<Profile | null> {
  const { data } = await client.from('profiles').select().eq('user_id', userId).maybeSingle().throwOnError();
  return data;
}

async function freeUsername(client: TableClient, { id, email = '', user_metadata }: User): Promise<string> {
  const wanted = String(user_metadata.username ?? email.split('@')[0]);
  if (!usernameProblem(wanted) && (await isUsernameAvailable(client, wanted))) return wanted;
  const stem = wanted.replace(/[^\w-]/g, '').slice(0, USERNAME_LENGTH.max - SUFFIX_LENGTH - 1);
  return `${stem}-${id.slice(0, SUFFIX_LENGTH)}`;
}

/** A trigger makes the profile at sign-up. Should it be missing all the same, this makes it. */
export async function loadOwnProfile(client: TableClient, user: User): Promise<Profile | null> {
  const profile = await fetchProfile(client, user.id);
  if (profile) return profile;

  const { error } = await client.from('profiles').insert({
    user_id: user.id,
    full_name: String(user.user_metadata.full_name ?? '').slice(0, MAX_FULL_NAME_LENGTH) || null,
    username: await freeUsername(client, user),
  });
  // Another tab may have made it meanwhile.
  if (error && error.code !== UNIQUE_VIOLATION) throw error;
  return fetchProfile(client, user.id);
}

export type ProfileChanges = Partial<Pick<Profile, 'full_name' | 'username' | 'earnings_public' | 'theme_preference'>>;

export async function updateProfile(client: TableClient, userId: string, changes: ProfileChanges): Promise<Profile> {
  const { data } = await client.from('profiles').update(changes).eq('user_id', userId).select().single().throwOnError();
  return data;
}

export function isUsernameTaken(error: unknown): boolean {
  return Object(error).code === UNIQUE_VIOLATION;
}
