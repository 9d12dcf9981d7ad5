import type { FunctionEnv } from './handler.ts';

/** A page of the website. The address comes from the secrets, never from a request. */
export function siteAddress(env: FunctionEnv, path: string): string {
  if (!env.SITE_URL) throw new Error('The secret SITE_URL is needed');
  return env.SITE_URL.replace(/\/$/, '') + path;
}
