import type { StoreSuggestion, SubmissionStatus } from '../submissions.ts';
import type { TableClient } from '../tables.ts';
import { callAdmin, searchOf, type Page, type Search } from './call.ts';

export interface Submission {
  id: string;
  version: number;
  code: string;
  /** As the submitter wrote them. */
  storeName: string;
  shopDomain: string | null;
  expiresOn: string | null;
  terms: string | null;
  status: SubmissionStatus;
  createdAt: string;
  submitter: string | null;
  submitterName: string | null;
  reviewedAt: string | null;
  reviewer: string | null;
  /** The submitter sees the reason, but not the note. */
  reason: string | null;
  note: string | null;
  /** Where the code is, or would go. Null when that is unclear. */
  store: StoreSuggestion | null;
  isTrashed: boolean;
  isPublished: boolean;
  isDuplicate: boolean;
}

export type Review =
  /** A domain that no store has makes a new store with that name. */
  | { action: 'approve'; store?: { domain: string; name: string } }
  | { action: 'reject' | 'note'; text: string }
  | { action: 'trash' | 'restore' | 'delete' };

/** `skipped`: the action does not apply to a submission in that state. */
export type ReviewResult = 'done' | 'changed' | 'skipped' | 'unclear' | 'duplicate' | 'expired';

export function fetchSubmissions(
  client: TableClient,
  search: Search & { status?: SubmissionStatus; trashed?: boolean },
): Promise<Page<Submission>> {
  return callAdmin(client, 'admin_submissions', {
    ...searchOf(search),
    _status: search.status,
    _trashed: search.trashed,
  });
}

export function reviewSubmissions(
  client: TableClient,
  submissions: readonly Pick<Submission, 'id' | 'version'>[],
  review: Review,
): Promise<Record<string, ReviewResult>> {
  return callAdmin(client, 'admin_review', {
    _action: review.action,
    _submissions: submissions.map(({ id, version }) => ({ id, version })),
    ...('text' in review && { _text: review.text }),
    ...('store' in review && { _domain: review.store?.domain, _store_name: review.store?.name }),
  });
}
