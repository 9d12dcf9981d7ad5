// Follows a saving from the end of a run to the shop's order confirmation.
import { codeKey } from '@sparven/shared/domain/codes';
import { recordSaving, savingAwaitingOrder } from '../device/index.ts';
import type { FinishedRun } from '../messages/protocol.ts';
import type { AwaitedOrder } from '../run/view.ts';
import type { Caller } from './runs.ts';
import type { Shop } from './shop.ts';

export function keepSaving({ site, name, store }: Shop, { result, cart }: FinishedRun): Promise<void> {
  const { saved, before, applied, ownKept } = result;
  const isListed = (code: string): boolean =>
    Boolean(store?.codes.some((each) => codeKey(each.code) === codeKey(code)));
  const domain = store?.domains[0];
  return recordSaving({
    site,
    storeName: name,
    cart,
    codes: applied,
    listed: domain ? { domain, codes: applied.filter((code) => isListed(code) && !ownKept.includes(code)) } : undefined,
    saved: { ...before, minor: saved },
    before,
  });
}

/** A private window has a cart of its own, and nothing from it is stored. */
export async function awaitedOrder({ site, isPaused }: Shop, { tab }: Caller): Promise<AwaitedOrder | null> {
  const saving = tab.incognito || isPaused ? undefined : await savingAwaitingOrder(site);
  if (!saving) return null;
  const { id, codes, before, saved } = saving;
  return { savingId: id, codes, before: before.minor, after: before.minor - saved.minor };
}
