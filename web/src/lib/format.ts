import { formatMoney } from '@sparven/shared/domain/money';

// Dates and amounts are Swedish in both languages.
const LOCALE = 'sv-SE';

export function formatNumber(value: number): string {
  return value.toLocaleString(LOCALE);
}

export function formatKronor(kronor: number): string {
  return formatMoney({ minor: Math.round(kronor * 100), currency: 'SEK' }, LOCALE);
}

export function formatDate(iso: string): string {
  return new Date(iso).toLocaleDateString(LOCALE, { timeZone: 'Europe/Stockholm' });
}
