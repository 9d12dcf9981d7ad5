import type { AuthError, User } from '@sparven/shared/client/auth';
import { isUsernameTaken, type Profile, type ProfileChanges } from '@sparven/shared/client/profiles';
import { cleanUsername } from '@sparven/shared/domain/account-rules';
import { loadAuth } from '../../../lib/backend.ts';

export interface Settings {
  fullName: string;
  username: string;
  email: string;
  isPublic: boolean;
  theme: Profile['theme_preference'];
  password: string;
  confirmation: string;
}

type Problem =
  | { problem: 'usernameTaken' | 'emailTaken' | 'email' | 'samePassword'; field: keyof Settings }
  | { problem: 'tooOften' | 'unreachable'; field?: undefined };

export function toProfileChanges({ fullName, username, isPublic, theme }: Settings): ProfileChanges {
  return {
    full_name: fullName.trim() || null,
    username: cleanUsername(username),
    earnings_public: isPublic,
    theme_preference: theme,
  };
}

export function isNewEmail(typed: string, user: User): boolean {
  return typed.trim().toLowerCase() !== user.email?.toLowerCase();
}

/** One call for both, so that a refused address does not leave the password changed. */
export async function saveCredentials({ email, password }: Settings, user: User): Promise<void> {
  const changes = { ...(isNewEmail(email, user) && { email: email.trim() }), ...(password && { password }) };
  if (Object.keys(changes).length === 0) return;
  const { error } = await (await loadAuth()).updateUser(changes, { emailRedirectTo: `${location.origin}/profile` });
  if (error) throw error;
}

/** Null when there is only the server's own message to show. */
export function problemOf(error: unknown): Problem | null {
  const { code, status } = error as Partial<AuthError>;
  if (isUsernameTaken(error)) return { problem: 'usernameTaken', field: 'username' };
  if (code === 'email_exists') return { problem: 'emailTaken', field: 'email' };
  if (code === 'email_address_invalid' || code === 'validation_failed') return { problem: 'email', field: 'email' };
  if (code === 'same_password') return { problem: 'samePassword', field: 'password' };
  if (status === 429) return { problem: 'tooOften' };
  // Only an answer from the server has a word for a code.
  return typeof code === 'string' && code ? null : { problem: 'unreachable' };
}
