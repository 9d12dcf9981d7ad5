import type { ConsentRecord } from '../domain/consent.ts';
import type { TableClient } from './tables.ts';

export async function logConsent(
  client: TableClient,
  { id, version, analytics, marketing }: ConsentRecord,
): Promise<void> {
  await client
    .rpc('log_consent', { _consent_id: id, _version: version, _analytics: analytics, _marketing: marketing })
    .throwOnError();
}
