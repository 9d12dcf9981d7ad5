// How long the page must stay as it is before it is taken for the shop's whole answer.
// Every wait ends early when the page changes; these are the limits for changes that may never come.
import type { ShopMemory } from '../run/record.ts';

export interface Signs {
  hasTotal: boolean;
  /** The total is read from another row than before, as happens while the real one is blank. */
  isOtherRow: boolean;
  totalMoved: boolean;
  /** The discounts' amounts changed, so the total has to follow. */
  discountMoved: boolean;
  /** The page shows the step as done: the code's row has come or gone. */
  isShown: boolean;
  isAccepted: boolean;
  isRefused: boolean;
  /** A request that followed from the click has ended, or the page has reloaded. */
  isAnswered: boolean;
}

/** Shops have been seen to take eight seconds. */
export const SLOWEST_ANSWER_MS = 9000;
const REDRAW_MS = 25;
const BLANK_MS = 4000;
const ROW_LAG_MS = 500;
const UNKNOWN_LAG_MS = 1500;
const LEAST_LAG_MS = 200;

export function patienceFor(signs: Signs, { lagMs, answerMs, showsCodes }: ShopMemory): number {
  const lag = lagMs === null ? UNKNOWN_LAG_MS : Math.max(LEAST_LAG_MS, lagMs * 1.5);
  if (!signs.hasTotal) return SLOWEST_ANSWER_MS;
  if (signs.isOtherRow) return BLANK_MS;
  if (signs.totalMoved) return signs.isShown || (!showsCodes && lagMs !== null) ? REDRAW_MS : ROW_LAG_MS;
  if (signs.discountMoved) return SLOWEST_ANSWER_MS;
  if (signs.isShown) return lag;
  if (signs.isAccepted) return Math.max(lag, UNKNOWN_LAG_MS);
  if (signs.isRefused) return 0;
  if (signs.isAnswered) return lag;
  return answerMs === null ? SLOWEST_ANSWER_MS : Math.max(UNKNOWN_LAG_MS, answerMs * 3);
}

export const isConclusive = ({ hasTotal, totalMoved, isRefused, isShown }: Signs): boolean =>
  hasTotal && (totalMoved || (isRefused && !isShown));
