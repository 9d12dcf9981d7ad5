// The search for the lowest total, as plain data. `nextStep` says what to do and `learn` records what came of it.
// Codes are held by their key; a step carries the spelling to type.
import { cleanCode, codeKey } from '@sparven/shared/domain/codes';
import type { Ending } from './view.ts';

/** What the page shows, in minor units. Null where the page does not say. */
export interface Reading {
  total: number;
  subtotal: number | null;
  shipping: number | null;
  /** The sum of the discounts shown. */
  discount: number | null;
  /** The applied codes that the page shows. Some shops show none. */
  codes: string[];
}

export type Refusal = 'rejected' | 'minimum-order' | 'not-combinable' | 'unclear';
export type Verdict = 'accepted' | 'gift-card' | 'limited' | Refusal;

export interface Step {
  kind: 'apply' | 'remove';
  code: string;
  spelling: string;
}

export type Outcome =
  | { kind: 'answered'; verdict: Verdict; reading: Reading }
  /** The page has no control for the step, so nothing was done. */
  | { kind: 'impossible' };

export interface Measurement {
  codes: string[];
  total: number;
  shipping: number | null;
}

export interface Clash {
  codes: string[];
  how: 'evicted' | 'refused';
}

export interface Trial {
  code: string;
  /** The codes that the cart held at the time. */
  beside: string[];
  verdict: Verdict;
}

export interface Search {
  /** Likeliest first. */
  candidates: string[];
  own: string[];
  spellings: Record<string, string[]>;
  start: Reading;
  now: Reading;
  held: string[];
  /** The latest total of each set of codes that the cart has held. */
  measured: Measurement[];
  trials: Trial[];
  /** Sets of working codes that the shop does not allow together. */
  clashes: Clash[];
  /** Codes that cannot be applied, or not again. */
  unusable: string[];
  unremovable: string[];
  /** Refusals since the last conclusion, which pick the next spelling. */
  misspelled: Record<string, number>;
  steps: number;
  /** Set once nothing more will be tried. The steps that remain lead to the best known total. */
  ending: Ending | null;
  /** False once the cart has changed: earlier totals then say nothing. */
  comparable: boolean;
}

export const MAX_CANDIDATES = 20;

/** Shops often show in lower case a code that they accept only in capitals. */
function spellingsOfOwn(shown: string): string[] {
  const [upper, lower] = [shown.toUpperCase(), shown.toLowerCase()];
  return [...new Set(shown === lower ? [upper, shown] : [shown, upper, lower])];
}

export function createSearch(codes: string[], start: Reading): Search {
  const own = [...new Set(start.codes.map(codeKey))];
  const candidates = [...new Set(codes.map(codeKey))].filter((code) => !own.includes(code)).slice(0, MAX_CANDIDATES);
  const spellings = Object.fromEntries([
    ...codes.toReversed().map((code) => [codeKey(code), [cleanCode(code)]]),
    ...start.codes.map((code) => [codeKey(code), spellingsOfOwn(code)]),
  ]) as Search['spellings'];
  return {
    candidates,
    own,
    spellings,
    start,
    now: start,
    held: own,
    measured: [{ codes: own, total: start.total, shipping: start.shipping }],
    trials: [],
    clashes: [],
    unusable: [],
    unremovable: [],
    misspelled: {},
    steps: 0,
    ending: null,
    comparable: true,
  };
}

/** Ends the trying. The first reason stands, unless the totals have stopped being comparable. */
export function interrupt(search: Search, ending: Ending): Search {
  if (ending === 'cart-changed') return { ...search, ending, comparable: false };
  return { ...search, ending: search.ending ?? ending };
}
