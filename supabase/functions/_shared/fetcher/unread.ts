import type { ServerProblem } from '../../../../shared/src/client/wishlist.ts';

/** `busy` is no fault of the page: its host has too many fetches booked. */
export type FetchProblem = Exclude<ServerProblem, 'otherCurrency'> | 'busy';

/** Why a page gave no price. */
export class Unread extends Error {
  readonly problem: FetchProblem;

  constructor(problem: FetchProblem) {
    super(`The page could not be read: ${problem}`);
    this.problem = problem;
  }
}
