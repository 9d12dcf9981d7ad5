import type { Money } from '@sparven/shared/domain/money';
import { LIMITS } from './limits.ts';
import { defineRecord } from './record.ts';

export interface FoundSaving {
  site: string;
  storeName: string;
  /** An opaque fingerprint of the cart's contents. */
  cart: string;
  codes: string[];
  /** Those of the codes that came from the catalogue, and the store's domain there. */
  listed?: { domain: string; codes: string[] };
  saved: Money;
  before: Money;
}

export interface Saving extends FoundSaving {
  id: string;
  /** Epoch milliseconds. */
  at: number;
  /** Unset while the saving is only found. */
  confirmedBy?: 'order' | 'shopper';
  /** Set once a confirmed saving is meant for an account. */
  upload?: Upload;
}

export interface Upload {
  userId: string;
  state: 'queued' | 'sent' | 'refused';
}

interface Ledger {
  /** Newest first. */
  history: Saving[];
  /** Sums of the savings that no longer fit in the history. */
  carried: Money[];
}

const record = defineRecord<Ledger>({ key: 'savings', empty: { history: [], carried: [] } });

function sumByCurrency(amounts: Money[]): Money[] {
  const sums = new Map<string | null, number>();
  for (const { currency, minor } of amounts) sums.set(currency, (sums.get(currency) ?? 0) + minor);
  return [...sums].map(([currency, minor]) => ({ currency, minor }));
}

function isRepeat(earlier: Saving, found: FoundSaving, now: number): boolean {
  return (
    earlier.confirmedBy === undefined &&
    earlier.site === found.site &&
    earlier.cart === found.cart &&
    earlier.saved.currency === found.saved.currency &&
    now - earlier.at < LIMITS.sameCartWindow
  );
}

/** A run that began where the earlier one ended adds to it. Otherwise the two overlap, and the larger counts. */
function merge(earlier: Saving, later: Saving): Saving {
  if (later.before.minor === earlier.before.minor - earlier.saved.minor) {
    const saved = { ...later.saved, minor: earlier.saved.minor + later.saved.minor };
    return { ...later, id: earlier.id, before: earlier.before, saved };
  }
  return { ...(later.saved.minor >= earlier.saved.minor ? later : earlier), id: earlier.id, at: later.at };
}

export async function recordSaving(found: FoundSaving): Promise<void> {
  if (!Number.isSafeInteger(found.saved.minor) || found.saved.minor <= 0) return;
  await record.update(({ history, carried }) => {
    const saving = { ...found, id: crypto.randomUUID(), at: Date.now() };
    const earlier = history.find((old) => isRepeat(old, found, saving.at));
    const all = [earlier ? merge(earlier, saving) : saving, ...history.filter((old) => old !== earlier)];
    return {
      history: all.slice(0, LIMITS.savings),
      carried: sumByCurrency([...carried, ...all.slice(LIMITS.savings).map(({ saved }) => saved)]),
    };
  });
}

/** The saving that an order in this shop would confirm just now. */
export async function savingAwaitingOrder(site: string): Promise<Saving | undefined> {
  const latest = (await record.read()).history.find((saving) => saving.site === site);
  return latest && !latest.confirmedBy && Date.now() - latest.at < LIMITS.orderWindow ? latest : undefined;
}

async function updateSaving(id: string, change: (saving: Saving) => Partial<Saving>): Promise<void> {
  await record.update((ledger) => ({
    ...ledger,
    history: ledger.history.map((saving) => (saving.id === id ? { ...saving, ...change(saving) } : saving)),
  }));
}

/** The first confirmation and the first account stand, so that a repeat changes nothing. */
export function confirmSaving(id: string, by: 'order' | 'shopper', userId: string | undefined): Promise<void> {
  return updateSaving(id, ({ confirmedBy = by, upload }) => ({
    confirmedBy,
    upload: upload ?? (userId === undefined ? undefined : { userId, state: 'queued' }),
  }));
}

export function noteUpload(id: string, upload: Upload): Promise<void> {
  return updateSaving(id, () => ({ upload }));
}

export interface Savings {
  /** Newest first. */
  history: Saving[];
  /** One sum for each currency, kronor first. */
  totals: Money[];
}

export async function readSavings(): Promise<Savings> {
  const { history, carried } = await record.read();
  const totals = sumByCurrency([...history.map(({ saved }) => saved), ...carried]);
  return { history, totals: totals.sort((a, b) => Number(b.currency === 'SEK') - Number(a.currency === 'SEK')) };
}

export function watchSavings(onChange: () => void): () => void {
  return record.watch(onChange);
}
