const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** docs/extension.md lists these. */
export const LIMITS = {
  pausedSites: 1000,
  privateCodesPerSite: 20,
  privateCodes: 1000,
  advertisedCodesPerSite: 10,
  advertisedCodes: 500,
  advertisedLifetime: 7 * DAY,
  /** A banner on every page of a shop renews its code this often, not at every page load. */
  advertisedRenewal: HOUR,
  textLength: 140,
  savings: 1000,
  sameCartWindow: DAY,
  /** How long after a run an order confirmation is taken to be for that cart. */
  orderWindow: 6 * HOUR,
  outbox: 500,
} as const;
