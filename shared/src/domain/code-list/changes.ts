import { tidyText } from '../code-import/row.ts';
import { cleanCode } from '../codes.ts';
import { writeList, type ListedCode, type ListedStore, type ListEntry, type SavedStore } from './list.ts';
import { entryKey, type ListLine } from './read.ts';

type SavedEntry = ListEntry & { id: number };

export interface ListChanges {
  added: ListLine[];
  changed: (ListLine & { id: number; before: ListedCode })[];
  removed: SavedEntry[];
}

const FIELDS = ['code', 'discount', 'description', 'expiresOn', 'plan'] as const;

function byKey(stores: readonly SavedStore[]): Map<string, SavedEntry> {
  const entries = stores.flatMap(({ name, domains: [domain = ''], codes }) =>
    codes.map((code) => ({ ...code, domain, store: name })),
  );
  return new Map(entries.map((entry) => [entryKey(entry), entry]));
}

/** White space that the list cannot show is no change. */
const changedFields = (before: ListedCode, after: ListedCode): (keyof ListedCode)[] =>
  FIELDS.filter((field) => cleanCode(tidyText(before[field] ?? '')) !== cleanCode(after[field] ?? ''));

export function compareList(saved: readonly SavedStore[], lines: readonly ListLine[]): ListChanges {
  const unseen = byKey(saved);
  const changes: ListChanges = { added: [], changed: [], removed: [] };
  for (const line of lines) {
    const before = unseen.get(entryKey(line));
    unseen.delete(entryKey(line));
    if (!before) changes.added.push(line);
    else if (changedFields(before, line).length > 0) changes.changed.push({ ...line, id: before.id, before });
  }
  return { ...changes, removed: [...unseen.values()] };
}

/** The text of a newer list with one admin's unsaved changes made again, and only in the fields that they touched. */
export function replayChanges(newer: readonly SavedStore[], { added, changed, removed }: ListChanges): string {
  const entries = new Map<string, ListEntry>(byKey(newer));
  for (const entry of removed) entries.delete(entryKey(entry));
  for (const line of added)
    entries.set(entryKey(line), { ...line, store: entries.get(entryKey(line))?.store ?? line.store });
  for (const line of changed) {
    const theirs = entries.get(entryKey(line));
    const mine = changedFields(line.before, line).map((field) => [field, line[field]]);
    if (theirs) entries.set(entryKey(line), { ...theirs, ...Object.fromEntries(mine) });
  }

  const stores = new Map<string, ListedStore>();
  for (const { domain, store, ...code } of entries.values()) {
    if (!stores.has(domain)) stores.set(domain, { name: store, domains: [domain], codes: [] });
    stores.get(domain)?.codes.push(code);
  }
  return writeList([...stores.values()]);
}
