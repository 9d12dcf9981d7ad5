import { codeKey } from '@sparven/shared/domain/codes';
import { MAX_STEPS } from './plan.ts';
import { heldGiftCard, workingCodes } from './policy.ts';
import { interrupt, type Clash, type Outcome, type Reading, type Search, type Step, type Verdict } from './search.ts';
import { isSameSet, isSubset, union, without } from './sets.ts';

/** Discounts shown without VAT differ by up to a quarter from what they take off. */
const VAT_TOLERANCE = 0.26;

const shownIn = (reading: Reading): string[] => [...new Set(reading.codes.map(codeKey))];

function hasCartChanged(search: Search, reading: Reading, held: string[]): boolean {
  const { now, measured } = search;
  if (now.subtotal === null || reading.subtotal === null) {
    const earlier = isSubset(held, shownIn(reading)) && measured.find(({ codes }) => isSameSet(codes, held));
    return earlier ? earlier.total !== reading.total : false;
  }
  const drop = now.subtotal - reading.subtotal;
  if (drop === 0) return false;
  if (isSameSet(held, search.held)) return true;
  // Some shops take the discount off the subtotal.
  if (now.discount === null || reading.discount === null) return false;
  return Math.abs(drop - (reading.discount - now.discount)) > Math.abs(drop) * VAT_TOLERANCE;
}

/** Where the page has no row for shipping, a total that fell less than the discounts grew has had shipping added. */
function shippingIn({ total, shipping, discount }: Reading, start: Reading): number | null {
  if (shipping !== null || discount === null) return shipping;
  const added = total + discount - (start.total + (start.discount ?? 0));
  return added > 0 ? added : null;
}

function record(search: Search, reading: Reading, held: string[]): Search {
  const checked = hasCartChanged(search, reading, held) ? interrupt(search, 'cart-changed') : search;
  const measured = heldGiftCard({ ...search, held })
    ? search.measured
    : [
        ...search.measured.filter(({ codes }) => !isSameSet(codes, held)),
        { codes: held, total: reading.total, shipping: shippingIn(reading, search.start) },
      ];
  return { ...checked, now: reading, held, measured };
}

/** Held codes that the page has never shown, because the shop shows none. */
const unshownHeld = ({ held, now }: Search): string[] => without(held, shownIn(now));

/** Records a reading that no step caused: the check at the end, or the cart at a later page load. */
export function reread(search: Search, reading: Reading): Search {
  return record(search, reading, union(shownIn(reading), unshownHeld(search)));
}

function learnAccepted(search: Search, code: string, held: string[]): Search {
  // Now that the code is known to work, its earlier refusals were due to the codes beside it.
  const earlier = workingCodes(search).includes(code) ? [] : search.trials.filter((trial) => trial.code === code);
  const refusals = earlier
    .filter(({ verdict, beside }) => verdict !== 'accepted' && beside.length > 0)
    .map(({ beside }): Clash => ({ codes: [...beside, code], how: 'refused' }));
  const evicted = without(search.held, held);
  const evictions: Clash[] = evicted.length > 0 ? [{ codes: [...evicted, code], how: 'evicted' }] : [];
  return { ...search, clashes: [...search.clashes, ...refusals, ...evictions] };
}

function learnLimited(search: Search, code: string): Search {
  // The shopper's own codes still get their one try.
  const unusable = union(search.unusable, [...search.candidates, code]);
  return { ...search, unusable, ending: search.comparable ? 'limited' : search.ending };
}

function learnRefused(search: Search, code: string): Search {
  if (search.held.length === 0) return { ...search, unusable: union(search.unusable, [code]) };
  if (!workingCodes(search).includes(code)) return search;
  return { ...search, clashes: [...search.clashes, { codes: union(search.held, [code]), how: 'refused' }] };
}

function learnVerdict(search: Search, code: string, verdict: Verdict, held: string[]): Search {
  if (verdict === 'rejected' || verdict === 'unclear') {
    const misspelled = { ...search.misspelled, [code]: (search.misspelled[code] ?? 0) + 1 };
    const hasOtherSpelling = (misspelled[code] ?? 0) % (search.spellings[code]?.length ?? 1) !== 0;
    search = { ...search, misspelled };
    if (hasOtherSpelling) return search;
  }
  search = { ...search, trials: [...search.trials, { code, beside: search.held, verdict }] };
  if (verdict === 'accepted') return learnAccepted(search, code, held);
  if (verdict === 'gift-card') return { ...search, unusable: union(search.unusable, [code]) };
  return verdict === 'limited' ? learnLimited(search, code) : learnRefused(search, code);
}

function learnApply(search: Search, code: string, outcome: Outcome): Search {
  if (outcome.kind === 'impossible') {
    // Many shops take the field away while a code is applied.
    if (search.held.length > 0) return learnVerdict(search, code, 'not-combinable', search.held);
    return interrupt({ ...search, unusable: union(search.unusable, [code]) }, 'stuck');
  }
  const { reading, verdict: said } = outcome;
  const shown = shownIn(reading);
  const moved = said === 'unclear' && reading.total !== search.now.total && isSubset(shownIn(search.now), shown);
  const taken = shown.includes(code) || said === 'accepted' || said === 'gift-card' || moved;
  // A code that the page does not show is assumed to have replaced the last such code.
  const held = union(shown, taken ? [code] : unshownHeld(search));
  const verdict = taken && said !== 'gift-card' ? 'accepted' : said;
  const learned = learnVerdict(search, code, verdict, held);
  return record(taken && said === 'limited' ? learnLimited(learned, code) : learned, reading, held);
}

function learnRemove(search: Search, code: string, outcome: Outcome): Search {
  const stuck = { ...search, unremovable: union(search.unremovable, [code]) };
  if (outcome.kind === 'impossible') return stuck;
  const { reading } = outcome;
  const unshown = reading.total === search.now.total ? unshownHeld(search) : without(unshownHeld(search), [code]);
  const held = union(shownIn(reading), unshown);
  return record(held.includes(code) ? stuck : search, reading, held);
}

export function learn(search: Search, { kind, code }: Step, outcome: Outcome): Search {
  const counted = { ...search, steps: search.steps + 1 };
  const learned = kind === 'apply' ? learnApply(counted, code, outcome) : learnRemove(counted, code, outcome);
  return learned.steps >= MAX_STEPS ? interrupt(learned, 'capped') : learned;
}
