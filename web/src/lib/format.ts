import { formatMoney, type Money } from '@sparven/shared/domain/money';

// Dates and amounts are Swedish in both languages.
const LOCALE = 'sv-SE';

export function formatNumber(value: number): string {
  return value.toLocaleString(LOCALE);
}

export function formatAmount(amount: Money): string {
  return formatMoney(amount, LOCALE);
}

export function formatOre(ore: number): string {
  return formatAmount({ minor: ore, currency: 'SEK' });
}

export function formatKronor(kronor: number): string {
  return formatOre(Math.round(kronor * 100));
}

export function formatDate(iso: string): string {
  return new Date(iso).toLocaleDateString(LOCALE, { timeZone: 'Europe/Stockholm' });
}
