import { claimOffers, recordOffer, recordOfferProblem, type DueOffer } from '../../../shared/src/client/offers.ts';
import type { Fetcher } from '../_shared/fetcher/fetcher.ts';
import { readOffer } from '../_shared/fetcher/read-offer.ts';
import { Unread } from '../_shared/fetcher/unread.ts';
import { finishAll } from '../_shared/for-scheduler.ts';

/** No page is begun after this, since a hosted function is stopped after 150 seconds. */
const TIME_FOR_PAGES_MS = 45_000;

async function check({ url, name }: DueOffer, fetcher: Fetcher): Promise<void> {
  const minutes = fetcher.minutesBetween(url);
  try {
    await recordOffer(fetcher.database, url, await readOffer(url, fetcher, name), minutes);
  } catch (error) {
    if (!(error instanceof Unread)) throw error;
    if (error.problem !== 'busy') await recordOfferProblem(fetcher.database, url, error.problem, minutes);
  }
}

/** Hosts are read side by side, and each host's pages one after the other. */
export async function checkDueOffers(fetcher: Fetcher, limit: number): Promise<void> {
  const deadline = Date.now() + TIME_FOR_PAGES_MS;
  const due = await claimOffers(fetcher.database, limit);
  const checkHost = async (host: string): Promise<void> => {
    for (const offer of due) if (offer.host === host && Date.now() < deadline) await check(offer, fetcher);
  };
  await finishAll([...new Set(due.map(({ host }) => host))].map(checkHost));
}
