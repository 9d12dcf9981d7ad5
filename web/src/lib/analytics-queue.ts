import { MAX_COUNTS_PER_CALL, sendAnalytics, type AnalyticsCounts } from '@sparven/shared/client/analytics-events';
import { settings } from './settings.ts';

export interface SiteEvent {
  kind: 'visits' | 'clicks';
  shopUrl?: string;
}

const BATCH_MS = 2000;
const RETRY_MS = 60_000;

// In memory only: what a closed tab had not sent is lost.
const waiting = new Map<string | undefined, AnalyticsCounts>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Consent is asked about again before each try. */
async function deliver(batch: AnalyticsCounts[], id: string, mayCount: () => boolean): Promise<void> {
  if (!mayCount()) return;
  const delivery = await sendAnalytics(settings, batch, id);
  if (delivery === 'unreachable' || delivery === 'limited') setTimeout(() => deliver(batch, id, mayCount), RETRY_MS);
}

/** An address with a host that the server would refuse counts as no store, and so does not spoil its batch. */
function domainOf(shopUrl = ''): string | undefined {
  const host = URL.canParse(shopUrl) ? new URL(shopUrl).hostname : '';
  return /^([a-z0-9]+(-+[a-z0-9]+)*\.)+[a-z0-9]+(-+[a-z0-9]+)*$/.test(host) ? host : undefined;
}

export function enqueue({ kind, shopUrl }: SiteEvent, mayCount: () => boolean): void {
  const domain = domainOf(shopUrl);
  const counts = waiting.get(domain) ?? { domain };
  waiting.set(domain, { ...counts, [kind]: (counts[kind] ?? 0) + 1 });

  function flush(): void {
    clearTimeout(timer);
    timer = undefined;
    void deliver([...waiting.values()], crypto.randomUUID(), mayCount);
    waiting.clear();
  }
  if (waiting.size >= MAX_COUNTS_PER_CALL) flush();
  else timer ??= setTimeout(flush, BATCH_MS);
}
