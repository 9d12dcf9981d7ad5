export const ANALYTICS_PERIODS = [7, 30, 90] as const;

export interface Counts {
  visits: number;
  attempts: number;
  successes: number;
  clicks: number;
}

export interface StoreCounts extends Counts {
  /** Null for the website and for shops outside the catalogue. */
  storeId: number | null;
}

/** In percent, and 0 with no attempts. */
export function successRate({ attempts, successes }: Counts): number {
  return attempts > 0 ? (100 * successes) / attempts : 0;
}

/** Every cell is a number or a fixed word, so nothing needs quoting. */
export function analyticsCsv(stores: readonly StoreCounts[]): string {
  const rows = stores.map((store) => {
    const { storeId, visits, attempts, successes, clicks } = store;
    return [storeId ?? 'unknown', visits, attempts, successes, clicks, successRate(store).toFixed(2)].join(',');
  });
  return ['Store ID,Visits,Coupon Attempts,Coupon Successes,Affiliate Clicks,Success Rate %', ...rows, ''].join('\n');
}
