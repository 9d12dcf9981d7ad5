import { rootsIn } from '../page/dom.ts';

const OBSERVED: MutationObserverInit = { subtree: true, childList: true, characterData: true, attributes: true };

/** However often the page changes, reading it takes at most `share` of the time once `burstMs` is used up. */
export interface Allowance {
  share: number;
  burstMs: number;
}

/** Lets the engine sleep until something happens on the page. */
export class Changes {
  readonly #observer = new MutationObserver(() => this.note());
  readonly #signal: AbortSignal;
  readonly #allowance: Allowance;
  #wake?: () => void;
  #isChanged = false;
  #restUntil = -Infinity;

  constructor(allowance: Allowance, signal: AbortSignal) {
    [this.#allowance, this.#signal] = [allowance, signal];
    signal.addEventListener('abort', () => {
      this.#observer.disconnect();
      this.note();
    });
    // A transition can bring something into view without touching the DOM.
    for (const type of ['transitionend', 'toggle'])
      addEventListener(type, () => this.note(), { capture: true, signal });
  }

  /** Counts something other than a change in the DOM as a change. */
  note(): void {
    this.#isChanged = true;
    this.#wake?.();
  }

  /** Ends a wait without calling for a new look at the page. */
  nudge(): void {
    this.#wake?.();
  }

  /** Reads the page, and watches it from here on. */
  read<T>(reader: () => T): T {
    this.#signal.throwIfAborted();
    const started = performance.now();
    for (const root of rootsIn(document)) this.#observer.observe(root, OBSERVED);
    this.#observer.takeRecords();
    this.#isChanged = false;
    const result = reader();
    const { share, burstMs } = this.#allowance;
    this.#restUntil = Math.max(this.#restUntil, started - burstMs / share) + (performance.now() - started) / share;
    return result;
  }

  /** True once the page has changed since it was last read; false if it has not within the time. */
  async next(withinMs: number, leastRestMs = 0): Promise<boolean> {
    const deadline = performance.now() + withinMs;
    if (!this.#isChanged) await this.#sleep(withinMs, true);
    const rest = Math.min(Math.max(leastRestMs, this.#restUntil - performance.now()), deadline - performance.now());
    if (rest > 0) await this.#sleep(rest, false);
    this.#signal.throwIfAborted();
    return this.#isChanged;
  }

  /** The first thing that `find` finds, or undefined after the time. */
  async until<T>(find: () => T | undefined, withinMs: number): Promise<T | undefined> {
    const deadline = performance.now() + withinMs;
    let found = this.read(find);
    while (found === undefined && performance.now() < deadline) {
      await this.next(deadline - performance.now());
      found = this.read(find);
    }
    return found;
  }

  #sleep(ms: number, isLight: boolean): Promise<void> {
    return new Promise((resolve) => {
      const timer = ms === Infinity ? undefined : setTimeout(resolve, ms);
      const wake = (): void => {
        clearTimeout(timer);
        resolve();
      };
      this.#wake = isLight ? wake : undefined;
    });
  }
}
