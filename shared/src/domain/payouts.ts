export type PayoutMethod = 'swish' | 'bank';

export const MAX_HOLDER_LENGTH = 100;

// The database has the same rules in the constraint `payout_account_format`.
const withoutSeparators = (typed: string): string => typed.replace(/[\s\p{Cf}\p{Pd}.,()]/gu, '');

/** A Swedish mobile number as 07XXXXXXXX, or null. */
export function toSwishNumber(typed: string): string | null {
  const number = withoutSeparators(typed).replace(/^(\+|00)?460?/, '0');
  return /^07\d{8}$/.test(number) ? number : null;
}

/** Four digits, or five for Swedbank's, which begin with 8. */
export function toClearingNumber(typed: string): string | null {
  const number = withoutSeparators(typed);
  return /^([1-79]\d{3}|8\d{3,4})$/.test(number) ? number : null;
}

export function toAccountNumber(typed: string): string | null {
  const number = withoutSeparators(typed);
  return /^\d{7,10}$/.test(number) ? number : null;
}
