/** An amount in minor units (öre, cents). */
export interface Money {
  minor: number;
  /** An ISO 4217 code, `SOME_KRONA`, or null when the page does not say. */
  currency: string | null;
}

/** The page writes 'kr' without showing which country's. It is shown so, but never counted as SEK. */
export const SOME_KRONA = 'kr';

/** '1 299 kr' for whole amounts and '974,25 kr' otherwise. */
export function formatMoney({ minor, currency }: Money, locale: string): string {
  if (currency === SOME_KRONA) return `${formatMoney({ minor, currency: null }, locale)}\u00a0kr`;
  const digits = minor % 100 === 0 ? 0 : 2;
  return new Intl.NumberFormat(locale, {
    ...(currency ? { style: 'currency', currency } : {}),
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  }).format(minor / 100);
}
