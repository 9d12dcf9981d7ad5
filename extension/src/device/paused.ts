import { LIMITS } from './limits.ts';
import { defineRecord } from './record.ts';

const record = defineRecord<string[]>({ key: 'paused', empty: [] });

export function pausedSites(): Promise<string[]> {
  return record.read();
}

export async function isPaused(site: string): Promise<boolean> {
  return (await record.read()).includes(site);
}

export async function setPaused(site: string, paused: boolean): Promise<void> {
  await record.update((sites) => {
    const others = sites.filter((other) => other !== site);
    return paused ? [...others, site].slice(-LIMITS.pausedSites) : others;
  });
}
