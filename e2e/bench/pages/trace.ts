import type { Page } from '@playwright/test';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds. */
  ts: number;
  dur?: number;
  args?: { data?: { url?: string } };
}

const SCRIPT_EVENTS = ['EvaluateScript', 'FunctionCall', 'RunMicrotasks'];
const endOf = ({ ts, dur = 0 }: TraceEvent): number => ts + dur;

async function record(tab: Page, work: () => Promise<void>): Promise<TraceEvent[]> {
  const devtools = await tab.context().newCDPSession(tab);
  const events: unknown[] = [];
  devtools.on('Tracing.dataCollected', ({ value }) => events.push(...value));
  await devtools.send('Tracing.start', { traceConfig: { includedCategories: ['devtools.timeline', 'v8.execute'] } });
  await work();
  const complete = new Promise((resolve) => devtools.once('Tracing.tracingComplete', resolve));
  await devtools.send('Tracing.end');
  await complete;
  return events as TraceEvent[];
}

/**
 * The milliseconds of each stretch of script that the extension ran in the tab, compiling and forced layout included.
 * Promise callbacks carry no address, so all of them count: the page must have none of its own.
 */
export async function scriptTimes(tab: Page, work: () => Promise<void>): Promise<number[]> {
  const events = await record(tab, work);
  const scout = events.find(({ args }) => args?.data?.url?.endsWith('/scout.js'));
  if (!scout) throw new Error('The scout did not run.');
  const isOurs = ({ name, pid, tid, ts, args }: TraceEvent): boolean =>
    SCRIPT_EVENTS.includes(name) &&
    pid === scout.pid &&
    tid === scout.tid &&
    (name === 'RunMicrotasks' ? ts >= scout.ts : Boolean(args?.data?.url?.startsWith('chrome-extension:')));

  const stretches: { start: number; end: number }[] = [];
  for (const event of events.filter(isOurs).sort((a, b) => a.ts - b.ts)) {
    const last = stretches.at(-1);
    if (last && event.ts <= last.end) last.end = Math.max(last.end, endOf(event));
    else stretches.push({ start: event.ts, end: endOf(event) });
  }
  return stretches.map(({ start, end }) => (end - start) / 1000);
}
