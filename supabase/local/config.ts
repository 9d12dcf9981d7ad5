import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { IAppConfig } from '@supabase/lite';
import { LOCAL_PUBLISHABLE_KEY } from '@sparven/shared/domain/local-addresses';
import { parse } from 'smol-toml';
import type { Secrets } from './data-dir.ts';

export const SUPABASE_DIR = path.resolve(import.meta.dirname, '..');

export type LiteConfig = Pick<IAppConfig, 'api' | 'auth' | 'storage'>;

/** config.toml, with the addresses and keys of this run. */
export function loadConfig(apiUrl: string, siteUrl: string, secrets: Secrets): LiteConfig {
  const file = readFileSync(path.join(SUPABASE_DIR, 'config.toml'), 'utf8');
  const { api, auth, storage } = structuredClone(parse(file)) as LiteConfig;
  for (const template of Object.values(auth?.email?.template ?? {})) {
    if (template?.content_path) template.content_path = path.resolve(SUPABASE_DIR, '..', template.content_path);
  }
  return {
    storage,
    api: { ...api, external_url: apiUrl },
    auth: {
      ...auth,
      // Local mail costs nothing, and nobody should wait a minute to try a link again.
      email: { ...auth?.email, max_frequency: '1s' },
      site_url: siteUrl,
      additional_redirect_urls: [`${siteUrl}/**`],
      jwt_secret: secrets.jwtSecret,
      publishable_key: LOCAL_PUBLISHABLE_KEY,
      secret_key: secrets.secretKey,
    },
  };
}
