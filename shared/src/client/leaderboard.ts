import type { Member } from '../domain/medals.ts';
import type { TableClient } from './tables.ts';

/** A hidden user has neither amount nor rank. */
export interface LeaderboardRow extends Member {
  id: string;
  username: string;
  earnings_public: boolean;
  rank: number | null;
}

export interface LeaderboardPage {
  rows: LeaderboardRow[];
  hasMore: boolean;
}

export interface LeaderboardPosition {
  rank: number | null;
  /** How many show their amount. */
  ranked: number;
}

/** `after` is the last row of the page before. `size` is at most 99. */
export async function fetchLeaderboard(
  client: TableClient,
  { size, after }: { size: number; after?: LeaderboardRow },
): Promise<LeaderboardPage> {
  const start =
    after &&
    (after.total_savings === null
      ? { _after_username: after.username }
      : { _after_total: after.total_savings, _after_id: after.id });
  const { data } = await client.rpc('get_leaderboard_profiles', { _limit: size + 1, ...start }).throwOnError();
  return { rows: data.slice(0, size) as LeaderboardRow[], hasMore: data.length > size };
}

export async function fetchLeaderboardPosition(client: TableClient): Promise<LeaderboardPosition> {
  const { data } = await client.rpc('get_leaderboard_position').throwOnError();
  return data as unknown as LeaderboardPosition;
}
