import type { TableClient } from './tables.ts';

export interface MailPreferences {
  language: 'sv' | 'en';
  priceAlerts: boolean;
}

export async function fetchMailPreferences(client: TableClient): Promise<MailPreferences> {
  const { data } = await client.from('mail_preferences').select('language, price_alerts').maybeSingle().throwOnError();
  return { language: data?.language === 'en' ? 'en' : 'sv', priceAlerts: data?.price_alerts ?? true };
}

export async function saveMailPreferences(client: TableClient, changes: Partial<MailPreferences>): Promise<void> {
  await client
    .rpc('set_mail_preferences', { _language: changes.language, _price_alerts: changes.priceAlerts })
    .throwOnError();
}

/** Needs no sign-in. False for a token that is nobody's. */
export async function unsubscribeAlerts(client: TableClient, token: string): Promise<boolean> {
  if (!/^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(token)) return false;
  const { data } = await client.rpc('unsubscribe_alerts', { _token: token }).throwOnError();
  return data;
}
