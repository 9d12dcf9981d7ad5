// A run as it is saved before each step, so that it outlives the page and the background worker.
import type { Search, Step } from './search.ts';

/** What has been learned about how one shop shows things. */
export interface ShopMemory {
  /** Codes whose text first appeared on the page when they were tried. */
  tried: string[];
  /** The code behind each discount that the shop shows under another name. */
  codeByLabel: Record<string, string>;
  /** Lines that read like replies but stood there before the first try. */
  finePrint: string[];
  /** The wordings of the rows that have proved to be the total. */
  totalWordings: string[];
  showsCodes: boolean;
  hadCaptcha: boolean;
  /** What the shopper had typed in the code field. */
  typed: string;
  /** The longest time from a click to the shop's answer. */
  answerMs: number | null;
  /** The longest time from an answer to the new total. */
  lagMs: number | null;
  /** Codes to send along with every request, for platforms that take the whole list. */
  pinned: string[];
}

/** The page just before a click. */
export interface Before {
  total: number;
  discount: number | null;
  labels: string[];
  replies: string[];
}

export interface RunRecord {
  version: 1;
  search: Search;
  currency: string | null;
  /** Epoch milliseconds. */
  startedAt: number;
  memory: ShopMemory;
  /** The step whose answer is awaited. */
  pending: { step: Step; before: Before } | null;
  /** True once the page has been reloaded to show the result. */
  reloaded: boolean;
}
