// The extension's own catalogue code, bundled so that the benchmark can time it inside Chromium.
/// <reference types="vite/client" />
import { catalogStatus, findStore, searchStores } from '../../../extension/src/catalog/lookup.ts';
import { syncCatalog } from '../../../extension/src/catalog/sync.ts';

async function timeEach(inputs: string[], work: (input: string) => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  for (const input of inputs) {
    const start = performance.now();
    const result = await work(input);
    times.push(performance.now() - start);
    if (!result) throw new Error(`Nothing came of "${input}"`);
  }
  return times;
}

const probe = {
  catalogStatus,
  async timeSync(): Promise<number> {
    const start = performance.now();
    const result = await syncCatalog();
    if (!result.ok) throw new Error(`The sync failed: ${result.error}`);
    return performance.now() - start;
  },
  timeLookUps: (hostnames: string[]) => timeEach(hostnames, findStore),
  timeSearches: (queries: string[]) => timeEach(queries, async (query) => (await searchStores(query, 10)).length),
};

declare global {
  var catalogProbe: typeof probe;
}
globalThis.catalogProbe = probe;
