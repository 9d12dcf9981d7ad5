import { MAX_COUNTS_PER_CALL, sendAnalytics, type AnalyticsCounts } from '@sparven/shared/client/analytics-events';
import { API } from '../catalog/index.ts';
import { emptyOutbox, LIMITS, pendingCounts, readConsents } from '../device/index.ts';

/** All of a store's pages between two batches are one visit. */
export async function count({ domain, attempts = 0, successes = 0 }: AnalyticsCounts): Promise<void> {
  if (!(await readConsents()).statistics) return;
  await pendingCounts.update((pending) => {
    const old = pending.open.find((each) => each.domain === domain);
    if (old && attempts === 0) return pending;
    const sum = {
      domain,
      visits: 1,
      attempts: (old?.attempts ?? 0) + attempts,
      successes: (old?.successes ?? 0) + successes,
    };
    return { ...pending, open: [...pending.open.filter((each) => each !== old), sum].slice(-LIMITS.outbox) };
  });
}

export async function sendCounts(): Promise<void> {
  for (;;) {
    const { sealed } = await pendingCounts.update((pending) => {
      if (pending.sealed || pending.open.length === 0) return pending;
      const counts = pending.open.slice(0, MAX_COUNTS_PER_CALL);
      return { open: pending.open.slice(counts.length), sealed: { id: crypto.randomUUID(), counts } };
    });
    if (!sealed) return;
    if (!(await readConsents()).statistics) return emptyOutbox('statistics');
    const delivery = await sendAnalytics(API, sealed.counts, sealed.id);
    if (delivery === 'limited' || delivery === 'unreachable') return;
    await pendingCounts.update(({ open }) => ({ open }));
  }
}
