// Tries codes the way a shopper does: in the page's own field.
import { codeKey } from '@sparven/shared/domain/codes';
import type { Checkout } from '../page/checkout.ts';
import { mentionedCode } from '../page/code-name.ts';
import { isDisabled } from '../page/controls.ts';
import { closeControl, confirmControl, findDialogs } from '../page/dialogs.ts';
import type { Discount } from '../page/discounts.ts';
import { findReplies, showsCaptcha } from '../page/replies.ts';
import type { Before, ShopMemory } from '../run/record.ts';
import type { Outcome, Reading, Step } from '../run/search.ts';
import { awaitAnswer, type Question, type Senses } from './answer.ts';
import { Changes } from './changes.ts';
import { click, type } from './hands.ts';
import { SLOWEST_ANSWER_MS } from './patience.ts';
import { openField, typeCode, type Send } from './reach.ts';
import { beforeOf, codesOf, look, readingOf, type Setting } from './sight.ts';
import type { CartReading, Till } from './till.ts';
import { Traffic } from './traffic.ts';

const IMPOSSIBLE: Outcome = { kind: 'impossible' };
const ALLOWANCE = { share: 1 / 3, burstMs: 100 };
const CLOSING_MS = 1500;
/** On top of the rest that ended the last step. */
const LEAST_REST_MS = 60;
const LONGEST_REST_MS = 5000;

export class PageTill implements Till {
  readonly #senses: Senses;
  /** The last look, which is good until the page changes. */
  #checkout?: Checkout;

  constructor(setting: Setting, memory: ShopMemory, signal: AbortSignal) {
    const changes = new Changes(ALLOWANCE, signal);
    this.#senses = { setting, memory, changes, traffic: new Traffic(() => changes.nudge(), signal) };
    setting.onTotalElsewhere = () => changes.note();
  }

  async open(): Promise<CartReading | null> {
    const checkout = await this.#lookWithTotal();
    const reading = checkout && readingOf(checkout);
    if (!reading) return null;
    Object.assign(this.#senses.memory, {
      finePrint: findReplies(checkout.page, '', checkout.field).map(({ text }) => text),
      totalWordings: [checkout.totalWording],
      showsCodes: reading.codes.length > 0,
      hadCaptcha: showsCaptcha(document),
      typed: checkout.field?.value ?? '',
    });
    return { reading, currency: checkout.currency };
  }

  async perform(step: Step, commit: (before: Before) => Promise<void>): Promise<Outcome | null> {
    const { memory, traffic } = this.#senses;
    const checkout = await this.#lookWithTotal();
    if (!checkout) return null;
    const send =
      step.kind === 'apply' ? await this.#prepareApply(checkout, step) : await this.#prepareRemove(checkout, step);
    // Waiting for a control uses up the notice of a change, so the last look cannot be trusted any more.
    this.#checkout = undefined;
    if (!send) return IMPOSSIBLE;

    // Opening the field may have brought out more text.
    const ready = checkout.field || step.kind === 'remove' ? checkout : this.#look();
    const replies = findReplies(ready.page, step.spelling, ready.field);
    const before = beforeOf(
      checkout,
      replies.map(({ text }) => text),
    );
    if (!checkout.field)
      memory.finePrint = [...new Set([...memory.finePrint, ...(memory.tried.length <= 1 ? before.replies : [])])];
    const dialogs = findDialogs(document);
    await commit(before);

    traffic.expect(step.spelling);
    traffic.tellProbe(step.kind === 'remove' ? 'accept-confirm' : 'leave-confirm');
    if (!send() && !traffic.hasBegun) return IMPOSSIBLE;
    const respond = step.kind === 'remove' ? this.#confirmer(dialogs) : undefined;
    return this.#hear(
      { step, before, replyElements: replies.map(({ element }) => element), isReloaded: false, respond },
      dialogs,
    );
  }

  resume(step: Step, before: Before): Promise<Outcome | null> {
    return this.#hear({ step, before, replyElements: [], isReloaded: true }, []);
  }

  async readBack(): Promise<Reading | null> {
    const { changes, memory, traffic } = this.#senses;
    const started = performance.now();
    const rest = Math.max(LEAST_REST_MS, memory.lagMs ?? 0);
    let [reading, changedAt] = [await this.#read(), started];
    for (;;) {
      const due = Math.min(
        Math.max(changedAt + rest, traffic.busyUntil(LONGEST_REST_MS, LONGEST_REST_MS / 4)),
        started + LONGEST_REST_MS,
      );
      if (performance.now() >= due) return reading;
      await changes.next(due - performance.now());
      const latest = await this.#read();
      if (JSON.stringify(latest) !== JSON.stringify(reading)) [reading, changedAt] = [latest, performance.now()];
    }
  }

  /** A rejected code left in the field could be sent with the order. */
  close(): boolean {
    const { memory } = this.#senses;
    const checkout = this.#look();
    const field = checkout.field ?? checkout.hiddenFields[0];
    if (!field || field.disabled || field.value === memory.typed) return false;
    const isFilledByShop = field.value === field.defaultValue && mentionedCode(field.value, codesOf(checkout));
    if (!isFilledByShop) type(field, memory.typed);
    return false;
  }

  #look(): Checkout {
    const { changes, setting, memory } = this.#senses;
    return (this.#checkout = changes.read(() => look(setting, memory)));
  }

  async #lookWithTotal(): Promise<Checkout | undefined> {
    const { changes } = this.#senses;
    if (this.#checkout && this.#checkout.total !== null && !(await changes.next(0))) return this.#checkout;
    return changes.until(() => (this.#look().total === null ? undefined : this.#checkout), SLOWEST_ANSWER_MS);
  }

  async #read(): Promise<Reading | null> {
    const checkout = await this.#lookWithTotal();
    return checkout ? readingOf(checkout) : null;
  }

  async #prepareApply(checkout: Checkout, { spelling }: Step): Promise<Send | undefined> {
    const { memory } = this.#senses;
    const isTakenByCode = (field: HTMLInputElement): boolean =>
      (field.disabled || field.readOnly) && codesOf(checkout).length > 0;
    const field = await openField(checkout, this.#senses);
    if (!field || isTakenByCode(field)) return undefined;
    // A code that is also a word on the page, such as a product's name, cannot be told by its text alone.
    const isOnPage = checkout.page.cells.some(
      ({ text }) => text.length < spelling.length * 4 && mentionedCode(text, [spelling]),
    );
    if (!isOnPage && !memory.tried.includes(spelling)) memory.tried.push(spelling);
    return typeCode(field, spelling, this.#senses);
  }

  async #prepareRemove(checkout: Checkout, { code }: Step): Promise<Send | undefined> {
    const rowIn = ({ discounts }: Checkout): Discount | undefined =>
      discounts.find((each) => each.code && codeKey(each.code) === code);
    // The control may be folded away with the field.
    const field = rowIn(checkout)?.remove ? undefined : await openField(checkout, this.#senses);
    const control = rowIn(field ? this.#look() : checkout)?.remove;
    if (control) {
      await this.#senses.changes.until(() => (isDisabled(control) ? undefined : true), CLOSING_MS);
      return () => click(control, field ?? checkout.field);
    }
    // Where the shop itself fills the field with the applied code, sending it empty removes the code.
    return field && codeKey(field.defaultValue) === code ? typeCode(field, '', this.#senses) : undefined;
  }

  /** Answers 'Remove this code?', once. */
  #confirmer(old: Element[]): () => boolean {
    let isDone = false;
    return () => {
      const [control] = isDone
        ? []
        : findDialogs(document).flatMap((dialog) => (old.includes(dialog) ? [] : (confirmControl(dialog) ?? [])));
      if (!control) return false;
      this.#senses.traffic.expect('');
      click(control);
      return (isDone = true);
    };
  }

  async #hear(question: Question, oldDialogs: Element[]): Promise<Outcome | null> {
    const { changes, traffic } = this.#senses;
    const { checkout, verdict } = await awaitAnswer(question, this.#senses);
    traffic.tellProbe('leave-confirm');
    this.#checkout = checkout;
    const replies = findReplies(checkout.page, question.step.spelling, checkout.field);
    // After a reload every dialog is new, so only one that holds the reply is ours to close.
    const isOurs = (dialog: Element): boolean =>
      !oldDialogs.includes(dialog) && (!question.isReloaded || replies.some(({ element }) => dialog.contains(element)));
    for (const dialog of verdict === 'limited' && showsCaptcha(document) ? [] : findDialogs(document).filter(isOurs)) {
      const close = closeControl(dialog);
      if (close && click(close))
        await changes.until(() => (findDialogs(document).includes(dialog) ? undefined : true), CLOSING_MS);
      this.#checkout = undefined;
    }
    const reading = readingOf(checkout);
    return reading && { kind: 'answered', verdict, reading };
  }
}
