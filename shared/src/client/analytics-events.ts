import { sendAnonymously, type ApiAddress, type Delivery } from './anonymous.ts';

/** What has happened at one store since the last batch. Counts are whole numbers, and a missing one is zero. */
export interface AnalyticsCounts {
  /** One of the store's domains, as the catalogue lists it. Leave it out for any other site: that is 'General'. */
  domain?: string;
  visits?: number;
  /** Codes tried. */
  attempts?: number;
  /** Those of this row's attempts that worked, so never more than `attempts`. */
  successes?: number;
  /** Clicks on advertising links. */
  clicks?: number;
}

/** The server refuses a longer batch, and an empty one. */
export const MAX_COUNTS_PER_CALL = 50;
/** A higher count is sent as this. */
export const MAX_COUNT = 500;

const bounded = (count = 0): number => Math.min(count, MAX_COUNT);

/**
 * Call only with consent. The counts go to the day on which they arrive.
 * `batchId` is a random UUID for this batch alone: sent again within a week under the same id, it counts once.
 */
export function sendAnalytics(
  api: ApiAddress,
  counts: readonly AnalyticsCounts[],
  batchId: string = crypto.randomUUID(),
): Promise<Delivery> {
  // Key by key, so that nothing else a caller's objects hold can leave the device.
  const _counts = counts.map(({ domain, visits, attempts, successes, clicks }) => ({
    domain,
    visits: bounded(visits),
    attempts: bounded(attempts),
    successes: bounded(successes),
    clicks: bounded(clicks),
  }));
  return sendAnonymously(api, 'report_analytics', { _batch_id: batchId, _counts });
}
