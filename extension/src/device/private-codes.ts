import { cleanCode, codeKey, MAX_CODE_LENGTH } from '@sparven/shared/domain/codes';
import type { Candidate } from '../run/candidate.ts';
import { LIMITS } from './limits.ts';
import { defineRecord } from './record.ts';

interface PrivateCode {
  site: string;
  code: string;
  description?: string;
}

export type AddOutcome = 'added' | 'empty' | 'too-long' | 'duplicate' | 'full';

const record = defineRecord<PrivateCode[]>({ key: 'private-codes', empty: [] });

export async function privateCodes(site: string): Promise<Candidate[]> {
  return (await record.read())
    .filter((entry) => entry.site === site)
    .map(({ site: _site, ...entry }) => ({ ...entry, origin: 'private' }));
}

/** A full list refuses the new code: what the shopper typed earlier is never dropped to make room. */
export async function addPrivateCode(site: string, input: { code: string; description?: string }): Promise<AddOutcome> {
  const code = cleanCode(input.code);
  if (!code) return 'empty';
  if (code.length > MAX_CODE_LENGTH) return 'too-long';
  const description = input.description?.trim().slice(0, LIMITS.textLength);

  let outcome: AddOutcome = 'added';
  await record.update((all) => {
    const here = all.filter((entry) => entry.site === site);
    if (here.some((entry) => codeKey(entry.code) === codeKey(code))) outcome = 'duplicate';
    else if (here.length >= LIMITS.privateCodesPerSite || all.length >= LIMITS.privateCodes) outcome = 'full';
    return outcome === 'added' ? [{ site, code, ...(description && { description }) }, ...all] : all;
  });
  return outcome;
}

export async function removePrivateCode(site: string, code: string): Promise<void> {
  await record.update((all) => all.filter((entry) => entry.site !== site || codeKey(entry.code) !== codeKey(code)));
}
