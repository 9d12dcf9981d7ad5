import type { Enums, Tables } from './database.types.ts';
import type { TableClient } from './tables.ts';

export type SubmissionStatus = Enums<'submission_status'>;
export type OwnSubmission = Tables<'coupon_submissions'>;

export interface NewSubmission {
  code: string;
  store: string;
  domain?: string | null;
  expiresOn?: string | null;
  terms?: string | null;
}

export interface StoreSuggestion {
  id: number;
  name: string;
  domain: string;
}

/** Throws what `refusalOf` reads as cooldown, duplicate, expired or suspended. */
export async function submitCode(client: TableClient, userId: string, submission: NewSubmission): Promise<void> {
  await client
    .from('coupon_submissions')
    .insert({
      user_id: userId,
      coupon_code: submission.code,
      store_name: submission.store,
      status: 'pending',
      shop_domain: submission.domain ?? null,
      expires_on: submission.expiresOn ?? null,
      terms: submission.terms ?? null,
    })
    .throwOnError();
}

/** How long until the signed-in user may submit again. */
export async function fetchSubmissionWaitMs(client: TableClient): Promise<number> {
  const { data } = await client.rpc('submission_wait').throwOnError();
  return data * 1000;
}

/** The newest first. */
export async function fetchOwnSubmissions(
  client: TableClient,
  userId: string,
  { offset, limit }: { offset: number; limit: number },
): Promise<{ total: number; rows: OwnSubmission[] }> {
  const { data, count } = await client
    .from('coupon_submissions')
    .select('*', { count: 'exact' })
    .eq('user_id', userId)
    .order('created_at', { ascending: false })
    .range(offset, offset + limit - 1)
    .throwOnError();
  return { total: count ?? 0, rows: data };
}

export async function suggestStores(client: TableClient, query: string): Promise<StoreSuggestion[]> {
  const { data } = await client.rpc('suggest_stores', { _query: query }).throwOnError();
  return data;
}
