import { fakeBrowser } from '../testing/fake-browser.ts';
import { afterEach, expect, test, vi } from 'vitest';
import { defineRecord } from './record.ts';

afterEach(() => vi.unstubAllGlobals());

const numbers = () => defineRecord<number[]>({ key: 'numbers', empty: [] });

test.each([
  ['with Web Locks', navigator],
  ['without Web Locks', {}],
])('writes at the same moment are all kept %s', async (_name, available) => {
  vi.stubGlobal('navigator', available);
  await Promise.all([1, 2, 3, 4].map((number) => numbers().update((all) => [...all, number])));
  expect(await numbers().read()).toEqual([1, 2, 3, 4]);
});

test('old data passes through each later upgrade, and is stored in the new version at the next write', async () => {
  await fakeBrowser.storage.local.set({ words: { version: 2, data: 'a,b' } });
  const words = defineRecord<string[]>({
    key: 'words',
    empty: [],
    upgrades: [() => 'from version 1', (text) => String(text).split(',')],
  });
  await words.update((all) => [...all, 'c']);
  expect(await fakeBrowser.storage.local.get('words')).toEqual({ words: { version: 3, data: ['a', 'b', 'c'] } });
});

test('data from a newer version is never overwritten', async () => {
  const newer = { numbers: { version: 2, data: [7] } };
  await fakeBrowser.storage.local.set(newer);
  expect(await numbers().read()).toEqual([]);
  await expect(numbers().update(() => [1])).rejects.toThrow('newer Sparven');
  expect(await fakeBrowser.storage.local.get('numbers')).toEqual(newer);
});

test.each(['text', { version: 1, data: null }, { version: 1, data: {} }])(
  'damaged data %j reads as empty',
  async (bad) => {
    await fakeBrowser.storage.local.set({ numbers: bad });
    expect(await numbers().read()).toEqual([]);
  },
);
