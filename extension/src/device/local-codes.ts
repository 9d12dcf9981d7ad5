import type { Candidate } from '../run/candidate.ts';
import { advertisedCodes } from './advertised-codes.ts';
import { privateCodes } from './private-codes.ts';

/** The shopper's private codes for a site, then those that the shop has advertised lately. */
export async function localCodes(site: string): Promise<Candidate[]> {
  return (await Promise.all([privateCodes(site), advertisedCodes(site)])).flat();
}
