import { MAX_OUTCOMES_PER_CALL, sendCodeOutcomes, type CodeOutcome } from '@sparven/shared/client/code-outcomes';
import { API } from '../catalog/index.ts';
import { emptyOutbox, LIMITS, pendingOutcomes, readConsents } from '../device/index.ts';

const isSameCode = (a: CodeOutcome, b: CodeOutcome): boolean => a.domain === b.domain && a.code === b.code;

/** A code that is tried again before the next batch is reported once. */
export async function noteOutcomes(outcomes: CodeOutcome[]): Promise<void> {
  if (outcomes.length === 0 || !(await readConsents()).outcomes) return;
  await pendingOutcomes.update((pending) =>
    [...pending.filter((old) => !outcomes.some((fresh) => isSameCode(old, fresh))), ...outcomes].slice(-LIMITS.outbox),
  );
}

export async function sendOutcomes(): Promise<void> {
  for (;;) {
    const batch = (await pendingOutcomes.read()).slice(0, MAX_OUTCOMES_PER_CALL);
    if (batch.length === 0) return;
    if (!(await readConsents()).outcomes) return emptyOutbox('outcomes');
    const delivery = await sendCodeOutcomes(API, batch);
    if (delivery === 'limited' || delivery === 'unreachable') return;
    await pendingOutcomes.update((pending) => pending.filter((each) => !batch.some((sent) => isSameCode(each, sent))));
  }
}
