import robotsModule from 'robots-parser';
import { bookHost, knownRobots, saveRobots } from '../../../../shared/src/client/offers.ts';
import { siteOf } from '../../../../shared/src/domain/site.ts';
import { download } from './download.ts';
import type { Fetcher } from './fetcher.ts';
import { Unread } from './unread.ts';

interface Robots {
  isDisallowed(url: string, userAgent: string): boolean | undefined;
  getCrawlDelay(userAgent: string): number | undefined;
}

// Its types describe an ES module, but it is a CommonJS one.
const parseRobots = robotsModule as unknown as (url: string, rules: string) => Robots;

const MAX_ROBOTS_BYTES = 512_000;
const MIN_GAP_MS = 3_000;
const MAX_GAP_MS = 24 * 3_600_000;
const PATIENCE_MS = 10_000;
const REST_MS = 15 * 60_000;

/** A shop's subdomains share one pace. */
const hostOf = ({ hostname }: URL): string => siteOf(hostname) ?? hostname;

export const asksForRest = (status: number): boolean => status === 429 || status === 503;

/** As RFC 9309 has it: no file allows everything, and a server error allows nothing. */
async function robotsOf({ origin }: URL, fetcher: Fetcher): Promise<Robots> {
  const address = new URL('/robots.txt', origin);
  let rules = await knownRobots(fetcher.database, origin);
  if (rules === null) {
    const { status, text } = await download(address, fetcher, { maxBytes: MAX_ROBOTS_BYTES });
    if (status >= 500 || asksForRest(status)) throw new Unread('unreachable');
    rules = text;
    await saveRobots(fetcher.database, origin, rules);
  }
  return parseRobots(address.href, rules);
}

/** Returns what to call before each request for one page. A redirect within a shop takes no second turn. */
export function mindManners(fetcher: Fetcher): (url: URL) => Promise<void> {
  const booked = new Set<string>();
  return async (url) => {
    const robots = await robotsOf(url, fetcher);
    if (robots.isDisallowed(url.href, fetcher.userAgent)) throw new Unread('robots');
    if (fetcher.isPracticeShop(url) || booked.has(hostOf(url))) return;

    const asked = Math.round((robots.getCrawlDelay(fetcher.userAgent) ?? 0) * 1000);
    const gapMs = Math.min(Math.max(asked, MIN_GAP_MS), MAX_GAP_MS);
    const waitMs = await bookHost(fetcher.database, hostOf(url), { gapMs, patienceMs: PATIENCE_MS });
    if (waitMs === null) throw new Unread('busy');
    booked.add(hostOf(url));
    await fetcher.network.sleep(waitMs);
  };
}

export async function letRest(url: URL, { database }: Fetcher): Promise<void> {
  await bookHost(database, hostOf(url), { gapMs: REST_MS, patienceMs: REST_MS });
}
