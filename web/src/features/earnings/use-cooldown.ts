import { fetchSubmissionWaitMs } from '@sparven/shared/client/submissions';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { tables } from '../../lib/backend.ts';

const TICK_MS = 250;

/** The milliseconds until the user may submit again. It ticks locally, and asks anew when the tab regains the focus. */
export function useCooldown(userId: string | undefined): number {
  const { data: waitMs = 0, dataUpdatedAt: askedAt } = useQuery({
    queryKey: ['submissions', userId, 'wait'],
    queryFn: () => fetchSubmissionWaitMs(tables),
    enabled: userId !== undefined,
    staleTime: 0,
  });
  const [lastTick, setLastTick] = useState(Date.now);
  const left = Math.max(askedAt + waitMs - Math.max(lastTick, askedAt), 0);
  const isWaiting = left > 0;

  useEffect(() => {
    if (!isWaiting) return;
    const timer = setInterval(() => setLastTick(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [isWaiting]);
  return left;
}
