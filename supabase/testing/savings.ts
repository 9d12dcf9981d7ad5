import { randomUUID } from 'node:crypto';
import type { ConfirmedSaving } from '@sparven/shared/client/savings';
import { stockholmClock } from '@sparven/shared/domain/code-import/stockholm';
import type { Backend } from '../local/backend.ts';

export function daysAgo(days: number): string {
  const today = stockholmClock(Date.now()).slice(0, 10);
  return new Date(Date.parse(today) - days * 86_400_000).toISOString().slice(0, 10);
}

/** Kronor saved today and confirmed by an order page, unless `changes` says otherwise. */
export function saving(ore: number, changes: Partial<ConfirmedSaving> = {}): ConfirmedSaving {
  return {
    id: randomUUID(),
    amount: { minor: ore, currency: 'SEK' },
    day: daysAgo(0),
    confirmedBy: 'order',
    ...changes,
  };
}

/** Puts a code in the catalogue as this user's approved submission, in place of any that the store had. */
export async function publishSubmittedCode(
  { sql }: Pick<Backend, 'sql'>,
  userId: string,
  { domain, code }: { domain: string; code: string },
): Promise<void> {
  const [store] = await sql<{ id: number }>('select private.ensure_store($1, $1) as id', [domain]);
  await sql('delete from codes where store_id = $1 and upper(code) = upper($2)', [store?.id, code]);
  const [submission] = await sql<{ id: string }>(
    'insert into coupon_submissions (user_id, coupon_code, store_name, store_id) values ($1, $2, $3, $4) returning id',
    [userId, code, domain, store?.id],
  );
  await sql("update coupon_submissions set status = 'approved' where id = $1", [submission?.id]);
}

/** Adds a credit that waits for review, and returns its id. */
export async function addCredit({ sql }: Pick<Backend, 'sql'>, userId: string, ore: number): Promise<number> {
  const [credit] = await sql<{ credit_id: number }>(
    `with credit as (
      insert into credits (user_id, code, store_name, share_percent, amount_ore)
      values ($1, 'TESTKOD', 'Testbutiken', 10, $2) returning id, amount_ore
    )
    insert into private.credit_evidence select id, amount_ore * 10, '{}' from credit returning credit_id`,
    [userId, ore],
  );
  return Number(credit?.credit_id);
}
