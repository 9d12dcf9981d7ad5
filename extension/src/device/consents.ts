import { maySend } from './data-permission.ts';
import { emptyOutbox } from './outbox.ts';
import { defineRecord } from './record.ts';

export const CONSENTS = ['outcomes', 'statistics', 'credit'] as const;

export type Consent = (typeof CONSENTS)[number];
export type Consents = Record<Consent, boolean>;

export const NO_CONSENTS: Consents = { outcomes: false, statistics: false, credit: false };

const record = defineRecord<Partial<Consents>>({ key: 'consents', empty: {} });

/** Each is off until the shopper turns it on, and also while the browser's own switch is off. */
export async function readConsents(): Promise<Consents> {
  const stored = await record.read();
  const consents = { ...NO_CONSENTS };
  for (const name of CONSENTS) consents[name] = stored[name] === true && (await maySend(name));
  return consents;
}

export async function setConsent(name: Consent, isGiven: boolean): Promise<void> {
  await record.update((current) => ({ ...current, [name]: isGiven }));
  if (!isGiven && name !== 'credit') await emptyOutbox(name);
}
