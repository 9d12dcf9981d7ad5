// Anonymous reports that wait for the next hourly batch, so that no request gives away when a shop was visited.
import type { AnalyticsCounts } from '@sparven/shared/client/analytics-events';
import type { CodeOutcome } from '@sparven/shared/client/code-outcomes';
import { defineRecord } from './record.ts';

export interface PendingCounts {
  open: AnalyticsCounts[];
  /** Has been sent, but not acknowledged. It goes again under the same id, which the server counts once. */
  sealed?: { id: string; counts: AnalyticsCounts[] };
}

export const pendingOutcomes = defineRecord<CodeOutcome[]>({ key: 'pending-outcomes', empty: [] });
export const pendingCounts = defineRecord<PendingCounts>({ key: 'pending-counts', empty: { open: [] } });

export async function emptyOutbox(name: 'outcomes' | 'statistics'): Promise<void> {
  await (name === 'outcomes' ? pendingOutcomes.update(() => []) : pendingCounts.update(() => ({ open: [] })));
}
