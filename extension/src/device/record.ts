import { browser } from 'wxt/browser';
import { exclusively } from './lock.ts';

interface Stored {
  version: number;
  data: unknown;
}

interface RecordDefinition<T> {
  key: string;
  empty: T;
  /** Step n turns version n + 1 into version n + 2. Append one whenever the stored shape changes. */
  upgrades?: ((data: unknown) => unknown)[];
}

export interface DeviceRecord<T> {
  read(): Promise<T>;
  /** Nothing is written when `change` returns the very value it was given. */
  update(change: (current: T) => T): Promise<T>;
  watch(onChange: (value: T) => void): () => void;
}

const kindOf = (value: unknown): string => Object.prototype.toString.call(value);

/** One versioned value in storage.local. */
export function defineRecord<T>({ key, empty, upgrades = [] }: RecordDefinition<T>): DeviceRecord<T> {
  const version = upgrades.length + 1;
  const load = async (): Promise<Stored | undefined> => (await browser.storage.local.get(key))[key] as Stored;

  function understand(stored: Stored | undefined): T {
    if (!stored || !(stored.version >= 1 && stored.version <= version)) return empty;
    const data = upgrades.slice(stored.version - 1).reduce((old, upgrade) => upgrade(old), stored.data);
    return kindOf(data) === kindOf(empty) ? (data as T) : empty;
  }

  return {
    read: async () => understand(await load()),

    update: (change) =>
      exclusively(async () => {
        const stored = await load();
        if (stored && stored.version > version) throw new Error(`'${key}' was written by a newer Sparven`);
        const current = understand(stored);
        const data = change(current);
        if (data !== current) await browser.storage.local.set({ [key]: { version, data } satisfies Stored });
        return data;
      }),

    watch(onChange) {
      const listener = (changes: Record<string, { newValue?: unknown }>, area: string): void => {
        const change = changes[key];
        if (area === 'local' && change) onChange(understand(change.newValue as Stored | undefined));
      };
      browser.storage.onChanged.addListener(listener);
      return () => browser.storage.onChanged.removeListener(listener);
    },
  };
}
