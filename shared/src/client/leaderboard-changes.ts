import { RealtimeClient } from '@supabase/realtime-js';
import type { ApiAddress } from './anonymous.ts';

export interface LeaderboardListener {
  /** Some profile has changed. The message holds nothing more. */
  onChange(): void;
  /** True at each connection, before which changes may have been missed, and false when one is lost. */
  onLive(isLive: boolean): void;
}

/** Listens until the signal aborts, and reconnects by itself. It sends no token. */
export function watchLeaderboard(api: ApiAddress, listener: LeaderboardListener, signal: AbortSignal): void {
  if (signal.aborted) return;
  const realtime = new RealtimeClient(`${api.apiUrl.replace(/^http/, 'ws')}/realtime/v1`, {
    params: { apikey: api.publishableKey },
  });
  realtime
    .channel('leaderboard')
    .on('broadcast', { event: 'changed' }, () => listener.onChange())
    .subscribe((status) => signal.aborted || listener.onLive(status === 'SUBSCRIBED'));
  signal.addEventListener('abort', () => void realtime.removeAllChannels());
}
