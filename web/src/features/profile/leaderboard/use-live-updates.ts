import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { settings } from '../../../lib/settings.ts';
import { coalesce } from './coalesce.ts';

/** Refetches the leaderboard and the user's own profile when any profile changes. Returns whether it is listening. */
export function useLiveUpdates(userId: string): boolean {
  const queries = useQueryClient();
  const [isLive, setLive] = useState(false);

  useEffect(() => {
    const stop = new AbortController();
    const onChange = coalesce(() => {
      // A tab in the background catches up when it is shown again.
      const refetchType = document.hidden ? 'none' : 'active';
      for (const subject of ['leaderboard', 'profile'])
        void queries.invalidateQueries({ queryKey: [subject, userId], refetchType });
    }, stop.signal);
    function onLive(connected: boolean): void {
      setLive(connected);
      if (connected) onChange();
    }
    import('@sparven/shared/client/leaderboard-changes')
      .then(({ watchLeaderboard }) => watchLeaderboard(settings, { onChange, onLive }, stop.signal))
      .catch(console.warn);
    return () => stop.abort();
  }, [queries, userId]);

  return isLive;
}
