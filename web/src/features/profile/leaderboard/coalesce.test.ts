import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { coalesce, LONGEST_WAIT_MS, QUIET_MS } from './coalesce.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function burst(lastingMs: number) {
  const [run, stop] = [vi.fn(), new AbortController()];
  const call = coalesce(run, stop.signal);
  for (let elapsed = 0; elapsed < lastingMs; elapsed += 100) {
    call();
    vi.advanceTimersByTime(100);
  }
  return { run, stop };
}

it('runs once after a burst', () => {
  const { run } = burst(3 * QUIET_MS);
  expect(run).not.toHaveBeenCalled();
  vi.runAllTimers();
  expect(run).toHaveBeenCalledOnce();
});

it('runs now and then during a burst that goes on, and not after it is stopped', () => {
  const { run, stop } = burst(2.5 * LONGEST_WAIT_MS);
  stop.abort();
  vi.runAllTimers();
  expect(run).toHaveBeenCalledTimes(2);
});
