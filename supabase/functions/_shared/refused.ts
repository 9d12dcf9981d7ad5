import type { PlanRefusal } from '../../../shared/src/client/plan-refusal.ts';

/** A no that the caller can put in its own words. */
export class Refused extends Error {
  readonly status: number;
  readonly reason: PlanRefusal;

  constructor(status: number, reason: PlanRefusal, message: string) {
    super(message);
    this.status = status;
    this.reason = reason;
  }
}

/** The refusal in an error from a handler or the database, or null for a failure. */
export function asRefused(error: unknown): (Pick<Refused, 'status' | 'message'> & { reason?: string }) | null {
  if (error instanceof Refused) return error;
  const { code = '', hint, message = '' } = Object(error) as Record<string, string | undefined>;
  if (/^PT4\d\d$/.test(code)) return { status: Number(code.slice(2)), reason: hint ?? undefined, message };
  if (code === '42501') return { status: 403, message: 'Not allowed' };
  return /^2[23]\w{3}$/.test(code) ? { status: 400, message: 'The request holds a value that is not allowed' } : null;
}
