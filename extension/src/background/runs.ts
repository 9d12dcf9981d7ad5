// Keeps each shop's run, with the shopper's own codes in it, from before the first try until it is settled.
import browser, { type Storage, type Tabs } from 'webextension-polyfill';
import type { Briefing } from '../messages/protocol.ts';
import type { RunRecord } from '../run/record.ts';
import { interrupt } from '../run/search.ts';

interface StoredRun {
  /** Null between the click and the first step. */
  record: RunRecord | null;
  /** Null once the run has ended without being settled. */
  owner: { tabId: number; frameHost?: string } | null;
  savedAt: number;
}

export interface Caller {
  tab: Tabs.Tab & { id: number };
  frameId: number;
  /** Unset for the top frame. Unlike the id, it outlasts a reload of the page around the frame. */
  frameHost?: string;
}

const PREFIX = 'run:';
/** A run that has not saved a step for this long has been cut off. */
const ALIVE_MS = 30_000;
const KEPT_MS = 3 * 24 * 60 * 60 * 1000;

const areaFor = ({ tab }: Caller): Storage.StorageArea =>
  tab.incognito ? browser.storage.session : browser.storage.local;

async function read(site: string, caller: Caller): Promise<StoredRun | undefined> {
  const stored = (await areaFor(caller).get(PREFIX + site))[PREFIX + site] as StoredRun | undefined;
  return stored && (stored.record?.version ?? 1) === 1 && Date.now() - stored.savedAt < KEPT_MS ? stored : undefined;
}

async function isAlive({ owner, savedAt }: StoredRun): Promise<boolean> {
  return (
    owner !== null &&
    Date.now() - savedAt < ALIVE_MS &&
    (await browser.tabs.get(owner.tabId).then(Boolean, () => false))
  );
}

export async function saveRun(site: string, caller: Caller, record: RunRecord | null): Promise<void> {
  const stored: StoredRun = {
    record,
    owner: { tabId: caller.tab.id, frameHost: caller.frameHost },
    savedAt: Date.now(),
  };
  await areaFor(caller).set({ [PREFIX + site]: stored });
}

/** One run at a time in a shop: two tabs share one cart. */
export function claimRun(site: string, caller: Caller): Promise<boolean> {
  return navigator.locks.request(PREFIX + site, async () => {
    const stored = await read(site, caller);
    if (stored && stored.owner?.tabId !== caller.tab.id && (await isAlive(stored))) return false;
    await saveRun(site, caller, stored?.record ?? null);
    return true;
  });
}

/** For a stop that came between two pages of a run. */
export async function stopRun(site: string, caller: Caller): Promise<void> {
  const stored = await read(site, caller);
  if (!stored?.record) return;
  const record = { ...stored.record, search: interrupt(stored.record.search, 'stopped') };
  await areaFor(caller).set({ [PREFIX + site]: { ...stored, record } });
}

export async function endRun(site: string, caller: Caller, keep: boolean): Promise<void> {
  const stored = keep ? await read(site, caller) : undefined;
  if (stored?.record) await areaFor(caller).set({ [PREFIX + site]: { ...stored, owner: null } });
  else await areaFor(caller).remove(PREFIX + site);
}

/** What a frame that has just loaded is to do about an earlier run. */
export async function savedRun(site: string, caller: Caller): Promise<Briefing['saved']> {
  const stored = await read(site, caller);
  if (!stored?.record) return null;
  if (!(await isAlive(stored))) return { record: stored.record, action: 'mend' };
  const isOwner = stored.owner?.tabId === caller.tab.id && stored.owner.frameHost === caller.frameHost;
  return isOwner ? { record: stored.record, action: 'resume' } : null;
}

export async function forgetOldRuns(): Promise<void> {
  const entries = Object.entries(await browser.storage.local.get(null));
  const old = entries.filter(
    ([key, value]) => key.startsWith(PREFIX) && Date.now() - (value as StoredRun).savedAt >= KEPT_MS,
  );
  await browser.storage.local.remove(old.map(([key]) => key));
}
