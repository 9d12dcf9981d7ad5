import type { NewSubmission } from '@sparven/shared/client/submissions';
import { tidyText } from '@sparven/shared/domain/code-import/row';
import { cleanCode } from '@sparven/shared/domain/codes';
import { toStoreDomain } from '@sparven/shared/domain/site';
import { readStored, writeStored } from '../../lib/browser-storage.ts';

const STORAGE_KEY = 'submission-draft';

export const EMPTY_DRAFT = { code: '', store: '', address: '', expiresOn: '', terms: '' };
export type Draft = typeof EMPTY_DRAFT;

/** Keeps what a visitor has typed while they go and sign in. */
export function keepDraft(draft: Draft): void {
  writeStored('sessionStorage', STORAGE_KEY, new URLSearchParams(draft).toString());
}

export function keptDraft(): Draft {
  return {
    ...EMPTY_DRAFT,
    ...Object.fromEntries(new URLSearchParams(readStored('sessionStorage', STORAGE_KEY) ?? '')),
  };
}

export function toSubmission({ code, store, address, expiresOn, terms }: Draft): NewSubmission {
  return {
    code: cleanCode(tidyText(code)),
    store: tidyText(store),
    domain: toStoreDomain(address),
    expiresOn: expiresOn || null,
    terms: tidyText(terms) || null,
  };
}
