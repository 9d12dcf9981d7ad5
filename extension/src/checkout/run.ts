// Carries out one search: asks it for a step, performs the step at the till, and tells it the outcome.
import { learn, reread } from '../run/learn.ts';
import { nextStep } from '../run/plan.ts';
import type { RunRecord } from '../run/record.ts';
import { attemptsOf, resultOf } from '../run/report.ts';
import { interrupt, type Outcome, type Step } from '../run/search.ts';
import type { Ending, PanelView, RunResult } from '../run/view.ts';
import type { Till } from './till.ts';

/** After this long nothing new is tried. */
const MAX_RUN_MS = 60_000;
const MAX_READ_BACKS = 3;

export interface Surroundings {
  /** Rejects when the record could not be saved; the step is then not taken. */
  save: (record: RunRecord) => Promise<void>;
  show: (view: PanelView) => void;
}

class NotSaved extends Error {}

export class Run {
  readonly record: RunRecord;
  readonly #till: Till;
  readonly #around: Surroundings;

  constructor(record: RunRecord, till: Till, around: Surroundings) {
    [this.record, this.#till, this.#around] = [record, till, around];
  }

  /** Nothing more is tried. The step under way is seen through, and the best known total restored. */
  interrupt(ending: Ending): void {
    const { record } = this;
    record.search = interrupt(record.search, ending);
    if (!record.pending) return;
    this.#showProgress(record.pending.step);
    // The answer may come as a new page.
    this.#around.save(record).catch(() => undefined);
  }

  async toEnd(): Promise<RunResult> {
    const { record } = this;
    const confirmed = await this.#takeSteps().catch((error: unknown) => {
      if (error instanceof NotSaved) return false;
      throw error;
    });
    if (!confirmed) record.search = { ...record.search, ending: 'stuck' };
    return resultOf(record.search, record.currency, confirmed);
  }

  /** True when the last total was read back. */
  async #takeSteps(): Promise<boolean> {
    const { record } = this;
    if (record.pending) {
      const { step, before } = record.pending;
      this.#showProgress(step);
      if (!this.#learn(step, await this.#till.resume(step, before))) return false;
    }
    for (let readBacks = 0; readBacks < MAX_READ_BACKS;) {
      if (Date.now() - record.startedAt > MAX_RUN_MS && nextStep(record.search).purpose !== 'finishing')
        this.interrupt('capped');
      const { step } = nextStep(record.search);
      if (step) {
        if (!this.#learn(step, await this.#perform(step))) return false;
        continue;
      }
      const reading = await this.#till.readBack();
      if (!reading) return false;
      record.search = reread(record.search, reading);
      if (!nextStep(record.search).step) return true;
      readBacks += 1;
    }
    return false;
  }

  #perform(step: Step): Promise<Outcome | null> {
    return this.#till.perform(step, async (before) => {
      this.record.pending = { step, before };
      await this.#around.save(this.record).catch(() => {
        // Putting the shopper's code back is worth doing even unsaved.
        if (!this.record.search.own.includes(step.code) && this.record.search.steps === 0) throw new NotSaved();
        this.interrupt('stuck');
      });
      // Only now, so that the panel is drawn while the shop works and not before the click.
      this.#showProgress(step);
    });
  }

  #learn(step: Step, outcome: Outcome | null): boolean {
    if (outcome) Object.assign(this.record, { pending: null, search: learn(this.record.search, step, outcome) });
    return outcome !== null;
  }

  #showProgress(step: Step): void {
    const { search } = this.record;
    const [attempts, isStopping] = [attemptsOf(search, step), search.ending === 'stopped'];
    this.#around.show({ state: 'running', attempts, step: nextStep(search).purpose, isStopping });
  }
}
