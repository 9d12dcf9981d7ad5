import type { Before } from '../run/record.ts';
import type { Outcome, Reading, Step } from '../run/search.ts';

export interface CartReading {
  reading: Reading;
  currency: string | null;
}

/** Where codes are tried: the page itself, or a platform's cart API. Null means that the cart could not be read. */
export interface Till {
  /** The cart before the first step. */
  open(): Promise<CartReading | null>;
  /** `commit` saves the run, and is awaited before anything is sent to the shop. */
  perform(step: Step, commit: (before: Before) => Promise<void>): Promise<Outcome | null>;
  /** The outcome of a step that reloaded the page. */
  resume(step: Step, before: Before): Promise<Outcome | null>;
  /** The cart once it is at rest. */
  readBack(): Promise<Reading | null>;
  /** Tidies up. True when the page must be reloaded to show the cart as it is. */
  close(): boolean;
}
