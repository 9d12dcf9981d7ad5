// Begins, resumes or mends a run, and keeps the background worker informed until it is over.
import { send } from '../messages/bus.ts';
import { outcomesOf } from '../run/outcomes.ts';
import type { RunRecord, ShopMemory } from '../run/record.ts';
import { recover } from '../run/recover.ts';
import { attemptsOf } from '../run/report.ts';
import { createSearch } from '../run/search.ts';
import type { Attempt, Ending, Obstacle, PanelView, RunResult } from '../run/view.ts';
import { PageTill } from './page-till.ts';
import { Run } from './run.ts';
import { isShopifyCart, ShopifyTill } from './shopify-till.ts';
import { watchShopper } from './shopper.ts';
import { newMemory, type Setting } from './sight.ts';
import type { Till } from './till.ts';

export type Task = { kind: 'start'; codes: string[] } | { kind: 'resume' | 'mend'; record: RunRecord };

/** Null when there is nothing to show: nothing needed mending, or the page is reloading. */
export type Closing =
  { state: 'done'; result: RunResult; attempts: Attempt[] } | { state: 'blocked'; obstacle: Obstacle } | null;

const blocked = (obstacle: Obstacle): Closing => ({ state: 'blocked', obstacle });

async function recordFor(task: Task, till: Till, memory: ShopMemory): Promise<RunRecord | null> {
  if (task.kind === 'resume') return task.record;
  const fresh = { version: 1, startedAt: Date.now(), memory, pending: null, reloaded: false } as const;
  if (task.kind === 'start') {
    const cart = await till.open();
    return cart && { ...fresh, search: createSearch(task.codes, cart.reading), currency: cart.currency };
  }
  const reading = await till.readBack();
  const search = reading && recover(task.record.search, reading);
  return search && { ...task.record, ...fresh, search };
}

/** The same cart gives the same text, whichever codes it holds. */
const fingerprint = ({ search: { start }, currency }: RunRecord): string =>
  `${currency}:${start.subtotal ?? start.total + (start.discount ?? 0)}`;

/** A code that could not be sent while another was applied is noted as 'not-combinable'. */
const sentNoCode = ({ pending, search }: RunRecord): boolean =>
  pending === null && search.steps > 0 && search.trials.every(({ verdict }) => verdict === 'not-combinable');

async function save(record: RunRecord): Promise<void> {
  // A message sent just as the worker is stopped is lost; the second one wakes it.
  if (!((await send('save-run', { record })) ?? (await send('save-run', { record }))))
    throw new Error('The run could not be saved.');
}

export class Session {
  #run?: Run;
  #interruption?: Ending;

  interrupt(ending: Ending): void {
    this.#interruption = ending;
    this.#run?.interrupt(ending);
  }

  async carryOut(task: Task, setting: Setting, show: (view: PanelView) => void): Promise<Closing> {
    const isClaimed = await send('claim-run', null);
    if (!isClaimed)
      return task.kind === 'start' ? blocked(isClaimed === false ? 'busy-in-other-tab' : 'not-saved') : null;
    const running = new AbortController();
    try {
      const memory = task.kind === 'start' ? newMemory() : task.record.memory;
      const till = isShopifyCart() ? new ShopifyTill(memory) : new PageTill(setting, memory, running.signal);
      watchShopper((ending) => this.interrupt(ending), running.signal);
      const record = await recordFor(task, till, memory);
      if (record) return await this.#see(new Run(record, till, { save, show }), till);
      await send('end-run', { keep: false, finished: null });
      return task.kind === 'start' ? blocked('no-total') : null;
    } finally {
      running.abort();
    }
  }

  async #see(run: Run, till: Till): Promise<Closing> {
    this.#run = run;
    if (this.#interruption) run.interrupt(this.#interruption);
    const result = await run.toEnd();
    const { record } = run;
    if (till.close() && !record.reloaded) {
      await save({ ...record, pending: null, reloaded: true });
      location.reload();
      return new Promise(() => undefined);
    }
    const isUnsettled = result.after === null || result.ownLost.length > 0;
    // Mending is tried once: a shop that still refuses the code is not asked at every load.
    const keep = isUnsettled && result.ending !== 'recovered';
    const finished = { result, cart: fingerprint(record), outcomes: outcomesOf(record.search) };
    void send('end-run', { keep, finished });
    if (result.ending === 'stuck' && !isUnsettled && sentNoCode(record)) return blocked('no-safe-button');
    return { state: 'done', result, attempts: attemptsOf(record.search, null) };
  }
}
