import { cleanUsername, usernameProblem } from '../domain/account-rules.ts';
import type { Auth } from './auth.ts';
import { isUsernameAvailable } from './profiles.ts';
import type { TableClient } from './tables.ts';

export interface NewAccount {
  fullName: string;
  username: string;
  email: string;
  password: string;
}

export type SignUpRefusal = 'emailTaken' | 'usernameTaken' | 'usernameFormat';

/** Resolves to null when the account was made, and throws on failures other than the named refusals. */
export async function signUp(
  { auth, tables }: { auth: Auth; tables: TableClient },
  account: NewAccount,
  emailRedirectTo: string,
): Promise<SignUpRefusal | null> {
  const username = cleanUsername(account.username);
  if (usernameProblem(username)) return 'usernameFormat';
  if (!(await isUsernameAvailable(tables, username))) return 'usernameTaken';

  const { data, error } = await auth.signUp({
    email: account.email.trim(),
    password: account.password,
    options: { emailRedirectTo, data: { full_name: account.fullName.trim(), username } },
  });
  // With confirmation on, Supabase answers a taken address with a made-up user that has no identities.
  if (!error) return data.user?.identities?.length === 0 ? 'emailTaken' : null;
  if (error.code === 'user_already_exists' || error.code === 'email_exists') return 'emailTaken';
  // Someone who takes the name in between makes the profile trigger fail, which arrives as a bare 500.
  if (error.status === 500 && !(await isUsernameAvailable(tables, username))) return 'usernameTaken';
  throw error;
}
