import { formatMoney, type Money } from '@sparven/shared/domain/money';

// Dates and amounts are Swedish in both languages.
const LOCALE = 'sv-SE';

// The first use of Intl's formats blocks a slow phone for a tenth of a second, so the plainest cases do without them.
const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;

export function formatNumber(value: number): string {
  return isCount(value) ? String(value).replace(/\B(?=(?:\d{3})+$)/g, '\u00a0') : value.toLocaleString(LOCALE);
}

export function formatAmount(amount: Money): string {
  return formatMoney(amount, LOCALE);
}

export function formatOre(ore: number): string {
  return isCount(ore / 100) ? `${formatNumber(ore / 100)}\u00a0kr` : formatAmount({ minor: ore, currency: 'SEK' });
}

export function formatKronor(kronor: number): string {
  return formatOre(Math.round(kronor * 100));
}

let dates: Intl.DateTimeFormat | undefined;

export function formatDate(iso: string): string {
  if (/^\d{4}-\d\d-\d\d$/.test(iso)) return iso;
  dates ??= new Intl.DateTimeFormat(LOCALE, { timeZone: 'Europe/Stockholm' });
  return dates.format(new Date(iso));
}
