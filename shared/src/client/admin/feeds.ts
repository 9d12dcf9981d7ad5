import type { FeedName } from '../feeds.ts';
import type { TableClient } from '../tables.ts';
import { callAdmin } from './call.ts';

export type LastRun = { endedAt: string; codes: number; skipped: number } & (
  | { status: 'ok'; added: number; updated: number; removed: number }
  | { status: 'empty' }
  | { status: 'failed'; error: string }
);

export interface Feed {
  id: FeedName;
  isOn: boolean;
  /** Running, or waiting for the scheduler's next turn. */
  isDue: boolean;
  nextRunAt: string;
  lastRun: LastRun | null;
  lastSuccessAt: string | null;
  codes: number;
}

export function fetchFeeds(client: TableClient): Promise<Feed[]> {
  return callAdmin(client, 'admin_feeds');
}

export function runFeedSoon(client: TableClient, feed: FeedName): Promise<void> {
  return callAdmin(client, 'admin_run_feed', { _feed: feed });
}
