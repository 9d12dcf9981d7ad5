// What the shopper is told about a search.
import type { Search, Step } from './search.ts';
import { isSameSet, without } from './sets.ts';
import type { Attempt, AttemptStatus, RunResult } from './view.ts';

const spell = ({ spellings }: Search, codes: string[]): string[] => codes.map((code) => spellings[code]?.[0] ?? code);

function attemptOf(search: Search, code: string, isOver: boolean): Omit<Attempt, 'code'> {
  const verdicts = search.trials.filter((trial) => trial.code === code).map(({ verdict }) => verdict);
  const latest = verdicts.at(-1);
  if (!latest || latest === 'limited') return { status: isOver || latest ? 'not-tried' : 'waiting' };
  if (!verdicts.includes('accepted')) {
    const statuses: Partial<Record<typeof latest, AttemptStatus>> = {
      'minimum-order': 'minimum-order',
      'not-combinable': 'not-combinable',
      'gift-card': 'no-gain',
    };
    return { status: statuses[latest] ?? 'rejected' };
  }
  // In a stack, a code is credited with what it added to the codes beside it.
  const gains = search.measured
    .filter(({ codes }) => codes.includes(code))
    .map(({ codes, total }) => {
      const others = search.measured.find((other) => isSameSet(other.codes, without(codes, [code])));
      return Math.min(search.start.total, others?.total ?? (codes.length > 1 ? 0 : Infinity)) - total;
    });
  const saves = Math.max(0, ...gains);
  return saves > 0 && search.comparable ? { status: 'saves', saves } : { status: 'no-gain' };
}

/** `current` is the step under way, and null when the search is over. */
export function attemptsOf(search: Search, current: Step | null): Attempt[] {
  return search.candidates.map((code) => {
    const attempt = attemptOf(search, code, current === null);
    const isNew = attempt.status !== 'saves' && attempt.status !== 'no-gain';
    const trying = current?.kind === 'apply' && current.code === code && isNew;
    return { code: spell(search, [code]).join(), ...(trying ? { status: 'trying' } : attempt) };
  });
}

/** `confirmed` says that `search.now` was read back from the page after the last step. */
export function resultOf(search: Search, currency: string | null, confirmed: boolean): RunResult {
  const { start, now, own, held, measured } = search;
  const isMeasured = confirmed && search.comparable && measured.some(({ codes }) => isSameSet(codes, held));
  const lowest = measured.reduce((best, other) => (other.total < best.total ? other : best));
  const isWhole = isMeasured && now.total <= start.total;
  return {
    ending: search.ending ?? 'complete',
    before: { minor: start.total, currency },
    after: confirmed ? { minor: now.total, currency } : null,
    saved: isMeasured && !isSameSet(held, own) ? Math.max(0, start.total - now.total) : 0,
    applied: spell(search, held),
    ownKept: spell(
      search,
      own.filter((code) => held.includes(code)),
    ),
    ownLost: isWhole ? [] : spell(search, without(own, held)),
    missed: isMeasured && lowest.total < now.total ? spell(search, without(lowest.codes, [...held, ...own])) : [],
  };
}
