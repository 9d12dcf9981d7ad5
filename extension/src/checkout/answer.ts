// Waits for the shop's answer to one click, and says what it was.
import { codeKey } from '@sparven/shared/domain/codes';
import type { Checkout } from '../page/checkout.ts';
import { findReplies, showsCaptcha } from '../page/replies.ts';
import type { Before, ShopMemory } from '../run/record.ts';
import type { Step, Verdict } from '../run/search.ts';
import type { Changes } from './changes.ts';
import { isConclusive, patienceFor, SLOWEST_ANSWER_MS, type Signs } from './patience.ts';
import { ReplyWatch } from './reply-watch.ts';
import { codesOf, discountOf, look, type Setting } from './sight.ts';
import type { Traffic } from './traffic.ts';

export interface Senses {
  setting: Setting;
  memory: ShopMemory;
  changes: Changes;
  traffic: Traffic;
}

export interface Question {
  step: Step;
  before: Before;
  /** The elements of `before.replies`. There are none after a reload. */
  replyElements: Element[];
  isReloaded: boolean;
  /** Called at each look. True when it clicked something, so that the waiting starts over. */
  respond?: () => boolean;
}

const LONGEST_WAIT_MS = 25_000;
/** Once the page has answered, other requests are waited for this long. */
const STRAGGLER_MS = 800;

const shows = (checkout: Checkout, code: string): boolean => codesOf(checkout).some((shown) => codeKey(shown) === code);

/** Notes which row is the code's, where the shop shows it under a campaign's name or as just 'Discount'. */
function adoptRow(
  { discounts }: Checkout,
  { step, before }: Question,
  memory: ShopMemory,
  totalMoved: boolean,
): boolean {
  const unknown = discounts.filter(
    ({ code, kind }) =>
      kind !== 'automatic' && !(code && memory.tried.some((tried) => codeKey(tried) === codeKey(code))),
  );
  const added = unknown.filter(({ label }) => !before.labels.includes(label));
  const reused = discounts.filter(
    ({ label }) => totalMoved && discounts.length === 1 && Object.hasOwn(memory.codeByLabel, label),
  );
  const row = added.find(({ remove }) => remove) ?? added[0] ?? reused[0];
  if (row) memory.codeByLabel[row.label] = step.code;
  return row !== undefined;
}

function signsOf(
  checkout: Checkout,
  { step, before, isReloaded }: Question,
  replies: ReplyWatch,
  { memory, traffic }: Senses,
): Signs {
  const labels = checkout.discounts.map(({ label }) => label);
  const discount = discountOf(checkout);
  const isRefusal = traffic.isLimited || (replies.said !== undefined && replies.said !== 'accepted');
  return {
    hasTotal: checkout.total !== null,
    isOtherRow: !memory.totalWordings.includes(checkout.totalWording),
    totalMoved: checkout.total !== null && checkout.total !== before.total,
    discountMoved: (discount ?? 0) !== (before.discount ?? 0),
    isShown:
      step.kind === 'apply' ? labels.some((label) => !before.labels.includes(label)) : !shows(checkout, step.code),
    isAccepted: replies.said === 'accepted',
    isRefused: step.kind === 'apply' && isRefusal,
    isAnswered: isReloaded || traffic.answeredAt !== null,
  };
}

function verdictFor(
  checkout: Checkout,
  step: Step,
  signs: Signs,
  replies: ReplyWatch,
  { memory, traffic }: Senses,
): Verdict {
  if (traffic.isLimited || replies.said === 'limited' || (!memory.hadCaptcha && showsCaptcha(document)))
    return 'limited';
  if (checkout.discounts.some(({ kind, code }) => kind === 'gift-card' && code && codeKey(code) === step.code))
    return 'gift-card';
  // Words alone are no success.
  if (replies.said === 'accepted') return signs.totalMoved || signs.isShown ? 'accepted' : 'unclear';
  return replies.said ?? (signs.totalMoved ? undefined : replies.lingering) ?? 'unclear';
}

export async function awaitAnswer(
  question: Question,
  senses: Senses,
): Promise<{ checkout: Checkout; verdict: Verdict }> {
  const { setting, memory, changes, traffic } = senses;
  const { step, before } = question;
  const replies = new ReplyWatch(step.spelling, memory, before.replies, question.replyElements);
  const read = (): Checkout => {
    const checkout = changes.read(() => look(setting, memory));
    replies.hear(findReplies(checkout.page, step.spelling, checkout.field), traffic.alerts);
    return checkout;
  };

  const askedAt = performance.now();
  let [checkout, facts, changedAt] = [read(), '', askedAt];
  let signs: Signs;
  for (;;) {
    signs = signsOf(checkout, question, replies, senses);
    // Only the facts are compared, so a ticking clock does not keep the page from being at rest.
    const latest = JSON.stringify([checkout.total, discountOf(checkout), codesOf(checkout), replies.said]);
    const now = performance.now();
    if (question.respond?.() || latest !== facts) [facts, changedAt] = [latest, now];
    const restedAt = Math.max(changedAt, traffic.answeredAt ?? 0) + patienceFor(signs, memory);
    const idleAt = traffic.busyUntil(LONGEST_WAIT_MS, isConclusive(signs) ? STRAGGLER_MS : SLOWEST_ANSWER_MS);
    const due = Math.min(Math.max(restedAt, idleAt), askedAt + LONGEST_WAIT_MS);
    if (now >= due) break;
    const isChanged = await changes.next(due - now);
    // Not every change can be observed, so giving up takes a last look.
    const isGivingUp = performance.now() >= due && !isConclusive(signs);
    if (isChanged || isGivingUp || traffic.alerts.length > 0) checkout = read();
  }

  const answeredAt = traffic.answeredAt ?? (question.isReloaded ? askedAt : changedAt);
  if (isConclusive(signs) && !question.isReloaded)
    memory.answerMs = Math.max(memory.answerMs ?? 0, answeredAt - askedAt);
  if (signs.hasTotal && signs.isOtherRow) memory.totalWordings.push(checkout.totalWording);
  if (signs.totalMoved) memory.lagMs = Math.max(memory.lagMs ?? 0, changedAt - answeredAt);
  const isTaken = step.kind === 'apply' && !signs.isRefused && (signs.totalMoved || signs.isShown);
  if (isTaken && !shows(checkout, step.code) && adoptRow(checkout, question, memory, signs.totalMoved))
    checkout = look(setting, memory);
  memory.showsCodes ||= codesOf(checkout).length > 0;
  return { checkout, verdict: verdictFor(checkout, step, signs, replies, senses) };
}
