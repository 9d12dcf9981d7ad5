/** An amount in minor units (öre, cents). `currency` is an ISO 4217 code, or null when the page does not say. */
export interface Money {
  minor: number;
  currency: string | null;
}

/** '1 299 kr' for whole amounts and '974,25 kr' otherwise. An unknown currency is never shown as kronor. */
export function formatMoney({ minor, currency }: Money, locale: string): string {
  const digits = minor % 100 === 0 ? 0 : 2;
  return new Intl.NumberFormat(locale, {
    ...(currency ? { style: 'currency', currency } : {}),
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  }).format(minor / 100);
}
