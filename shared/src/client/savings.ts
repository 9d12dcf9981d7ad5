import type { Money } from '../domain/money.ts';
import { SAVING_LIMITS } from '../domain/savings.ts';
import type { TableClient } from './tables.ts';

export interface ConfirmedSaving {
  /** A UUID, made once on the device and the same at every try. The server counts an id once. */
  id: string;
  /** Above zero. Only 'SEK' counts toward the kronor total and earns a submitter money. */
  amount: Money;
  /** The day of the purchase as YYYY-MM-DD, from 90 days ago until tomorrow. */
  day: string;
  /** `order`: the shop's confirmation page was seen. `shopper`: the shopper said so, which credits nobody. */
  confirmedBy: 'order' | 'shopper';
  /** Only if the shopper has agreed to credit submitters: the shop's host name, and the codes that gave the saving. */
  credit?: { domain: string; codes: readonly string[] };
}

const REASONS = ['tooLarge', 'wrongDay', 'capped', 'suspended'] as const;
export type SavingRefusal = (typeof REASONS)[number] | 'invalid';

/**
 * - `recorded`: the account has it, now or since an earlier try. Take it off the queue.
 * - `later`: no answer, or a failing server. Keep it and send it again.
 * - `signedOut`: the token is missing or has expired, or the account is gone. Keep it until there is a session.
 * - `refused`: it will be refused again, so take it off the queue. The limits are `SAVING_LIMITS`.
 */
export type SavingDelivery =
  { status: 'recorded' | 'later' | 'signedOut' } | { status: 'refused'; reason: SavingRefusal };

/** Adds a saving to the signed-in user's ledger. Safe to repeat, also in parallel. Never throws. */
export async function recordSaving(client: TableClient, saving: ConfirmedSaving): Promise<SavingDelivery> {
  // Shop and code stay on the device unless they can earn someone a credit.
  const credit = saving.confirmedBy === 'order' && saving.amount.currency === 'SEK' ? saving.credit : undefined;
  const { error, status } = await client.rpc('record_saving', {
    _id: saving.id,
    _amount_minor: saving.amount.minor,
    _currency: saving.amount.currency ?? undefined,
    _day: saving.day,
    _confirmed_by: saving.confirmedBy,
    ...(credit && { _domain: credit.domain, _codes: credit.codes.slice(0, SAVING_LIMITS.codes) }),
  });
  if (!error) return { status: 'recorded' };
  if (status === 401) return { status: 'signedOut' };

  // Only the database's own no is final: a proxy or a login page on the way can answer with any status.
  const isBadValue = /^2(2|3514)/.test(error.code ?? '');
  const reason = REASONS.find((known) => known === error.hint) ?? (isBadValue ? 'invalid' : null);
  return reason ? { status: 'refused', reason } : { status: 'later' };
}
