import { LOCAL_API_URL, LOCAL_PUBLISHABLE_KEY, LOCAL_SITE_URL } from '@sparven/shared/domain/local-addresses';

export interface Settings {
  apiUrl: string;
  publishableKey: string;
  siteUrl: string;
}

const withoutLastSlash = (address: string): string => address.replace(/\/$/, '');

export function settingsFrom(env: Record<string, string | undefined>): Settings {
  return {
    apiUrl: withoutLastSlash(env.VITE_API_URL || LOCAL_API_URL),
    publishableKey: env.VITE_PUBLISHABLE_KEY || LOCAL_PUBLISHABLE_KEY,
    siteUrl: withoutLastSlash(env.VITE_SITE_URL || LOCAL_SITE_URL),
  };
}

// The Vite configuration imports this file too, and there import.meta.env is missing.
export const settings = settingsFrom(import.meta.env ?? {});
