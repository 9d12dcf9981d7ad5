import { promisingSets } from './combine.ts';
import { doubtedCodes, heldGiftCard, replacesCodes } from './policy.ts';
import type { Measurement, Search, Step } from './search.ts';
import { isSameSet, isSubset, union, without } from './sets.ts';

/** Steps, removals included, after which nothing new is tried. */
export const MAX_STEPS = 50;
/** Getting to the best known total takes a few steps; a shop that needs this many more is not cooperating. */
const MAX_STEPS_TO_FINISH = 40;

export interface Plan {
  purpose: 'trying' | 'combining' | 'finishing' | 'restoring';
  /** Null when the search is over. */
  step: Step | null;
}

function step({ spellings, misspelled }: Search, kind: Step['kind'], code: string): Step {
  const options = spellings[code] ?? [code];
  return { kind, code, spelling: options[(misspelled[code] ?? 0) % options.length] ?? code };
}

/** Whether applying `code` might push out `others`, which cannot be removed. */
function mayPushOut(search: Search, code: string, others: string[]): boolean {
  const refused = search.clashes.some(
    ({ codes, how }) => how === 'refused' && isSubset(codes, union(search.held, [code])),
  );
  const stacks = search.measured.some(
    ({ codes }) => codes.includes(code) && others.some((other) => codes.includes(other)),
  );
  const tried = search.trials.findLast((trial) => trial.code === code && isSameSet(trial.beside, search.held));
  return !refused && !stacks && (!tried || tried.verdict === 'accepted');
}

/** The first step from the held codes to `goal`, or null when the goal is reached or out of reach. */
function stepToward(search: Search, goal: string[]): Step | null {
  const [extra, missing] = [without(search.held, goal), without(goal, search.held)];
  if (missing.some((code) => search.unusable.includes(code))) return null;
  if (missing.length > 0 && search.clashes.some(({ codes }) => isSubset(codes, goal))) return null;
  const [next] = missing;
  if (next && extra.length === 0) return step(search, 'apply', next);
  const stuck = extra.filter((code) => search.unremovable.includes(code));
  const replacing = stuck.length > 0 || replacesCodes(search);
  if (next && replacing && mayPushOut(search, next, extra)) return step(search, 'apply', next);
  return extra[0] && stuck.length === 0 ? step(search, 'remove', extra[0]) : null;
}

function firstStep(search: Search, goals: string[][]): Step | null {
  for (const goal of goals) {
    const found = stepToward(search, goal);
    if (found) return found;
  }
  return null;
}

/** The lowest total within reach. On a tie the shopper's own codes win, and then what the cart holds. */
function bestWithinReach(search: Search): Measurement | undefined {
  const rank = ({ codes }: Measurement): number =>
    isSameSet(codes, search.own) ? 0 : isSameSet(codes, search.held) ? 1 : 2;
  return search.measured
    .toSorted((a, b) => a.total - b.total || rank(a) - rank(b) || a.codes.length - b.codes.length)
    .find(({ codes }) => isSameSet(codes, search.held) || stepToward(search, codes));
}

function settle(search: Search): Plan {
  const goal = search.comparable ? (bestWithinReach(search)?.codes ?? search.own) : search.own;
  const restoring = without(search.own, search.held).some((code) => goal.includes(code));
  return { purpose: restoring ? 'restoring' : 'finishing', step: stepToward(search, goal) };
}

function untriedCodes({ candidates, trials }: Search): string[] {
  return candidates.filter((code) => !trials.some((trial) => trial.code === code));
}

function explore(search: Search): Plan | null {
  const giftCard = heldGiftCard(search);
  if (giftCard)
    return search.unremovable.includes(giftCard) ? null : { purpose: 'trying', step: step(search, 'remove', giftCard) };

  const [untried] = untriedCodes(search);
  if (untried) {
    // Any try may be the one at which the shop stops listening, so the shopper's code goes back on first.
    const exposed = search.now.total > search.start.total && !isSubset(search.own, search.held);
    const back = exposed ? settle(search) : null;
    return back?.step ? back : { purpose: 'trying', step: step(search, 'apply', untried) };
  }
  const alone = firstStep(
    search,
    doubtedCodes(search).map((code) => [code]),
  );
  if (alone) return { purpose: 'trying', step: alone };
  const combining = firstStep(search, promisingSets(search, bestWithinReach(search)?.total ?? search.now.total));
  return combining && { purpose: 'combining', step: combining };
}

export function nextStep(search: Search): Plan {
  if (search.steps >= MAX_STEPS + MAX_STEPS_TO_FINISH) return { purpose: 'finishing', step: null };
  return (search.ending === null ? explore(search) : null) ?? settle(search);
}
