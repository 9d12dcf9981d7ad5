// Follows the requests that a click sets off, so that the engine knows when the shop has answered.
import { FROM_PROBE, TO_PROBE, type ProbeOrder, type ProbeReport } from './probe-events.ts';

/** A request that starts this soon after the click, or after one of its requests, is taken to follow from it. */
const FOLLOWS_WITHIN_MS = 250;
const MAX_CHAIN = 12;
const MAX_NAVIGATION_MS = 20_000;
const TOO_MANY_REQUESTS = 429;

interface PageRequest {
  startedAt: number;
  carriesCode: boolean;
  follows: boolean;
}

function decoded(content: string): string {
  const text = content.replace(/\\u([\da-f]{4})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  return text
    .replace(/(?:%[\da-f]{2})+/gi, (escaped) => new URLSearchParams(`=${escaped}`).get('') ?? '')
    .toUpperCase();
}

export class Traffic {
  /** When the last request that followed from the click ended. Null until one has. */
  answeredAt: number | null = null;
  /** The status of the request that carried the code. */
  status: number | null = null;
  isLimited = false;
  alerts: string[] = [];
  #open = new Map<number, PageRequest>();
  #clickedAt = Infinity;
  #leavingSince = -Infinity;
  #code = '';
  #chain = 0;

  constructor(onEvent: () => void, signal: AbortSignal) {
    const hear = (event: Event): void => {
      if (this.#hear(JSON.parse((event as CustomEvent<string>).detail) as ProbeReport)) onEvent();
    };
    document.addEventListener(FROM_PROBE, hear, { signal });
    addEventListener('beforeunload', () => void (this.#leavingSince = performance.now()), { signal });
    // Pages that kept their own reference to `fetch` pass the probe by, but their requests still show here.
    const timings = new PerformanceObserver((list) => {
      const isOurs = (entry: PerformanceResourceTiming): boolean =>
        /^(?:fetch|xmlhttprequest)$/.test(entry.initiatorType) &&
        entry.startTime >= this.#clickedAt &&
        entry.startTime - this.#clickedAt < FOLLOWS_WITHIN_MS;
      const ours = (list.getEntries() as PerformanceResourceTiming[]).filter(isOurs);
      if (ours.length === 0) return;
      this.isLimited ||=
        this.status === null && ours.some(({ responseStatus }) => responseStatus === TOO_MANY_REQUESTS);
      this.answeredAt = Math.max(this.answeredAt ?? 0, ...ours.map(({ responseEnd }) => responseEnd));
      onEvent();
    });
    timings.observe({ type: 'resource' });
    signal.addEventListener('abort', () => {
      timings.disconnect();
      this.tellProbe('stop');
    });
  }

  tellProbe(detail: ProbeOrder): void {
    document.dispatchEvent(new CustomEvent(TO_PROBE, { detail }));
  }

  /** Call just before a click. */
  expect(code: string): void {
    Object.assign(this, { answeredAt: null, status: null, isLimited: false, alerts: [] });
    this.#open.clear();
    [this.#clickedAt, this.#code, this.#chain] = [performance.now(), code.toUpperCase(), 0];
  }

  get hasBegun(): boolean {
    return this.#open.size > 0 || this.answeredAt !== null || this.#leavingSince >= this.#clickedAt;
  }

  /** Until when the shop may still be at work. Requests without the code, such as analytics, get `othersMs` each. */
  busyUntil(codeMs: number, othersMs: number): number {
    const requests = [...this.#open.values()].map(
      ({ startedAt, carriesCode }) => startedAt + (carriesCode ? codeMs : othersMs),
    );
    return Math.max(this.#leavingSince + MAX_NAVIGATION_MS, ...requests);
  }

  #hear(report: ProbeReport): boolean {
    const now = performance.now();
    if (report.type === 'alert') return this.alerts.push(report.text) > 0;
    if (report.type === 'request') {
      const carriesCode = this.#code !== '' && decoded(report.content).includes(this.#code);
      const follows = carriesCode || now - (this.answeredAt ?? this.#clickedAt) < FOLLOWS_WITHIN_MS;
      this.#open.set(report.id, { startedAt: now, carriesCode, follows: follows && this.#chain++ < MAX_CHAIN });
      return false;
    }
    const request = this.#open.get(report.id);
    this.#open.delete(report.id);
    if (request?.follows) this.answeredAt = now;
    if (request?.carriesCode) this.status ??= report.status;
    if (request?.carriesCode && report.status === TOO_MANY_REQUESTS) this.isLimited = true;
    return request !== undefined;
  }
}
