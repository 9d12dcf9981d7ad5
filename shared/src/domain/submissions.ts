import { MAX_LENGTHS } from './code-import/limits.ts';
import { MAX_CODE_LENGTH } from './codes.ts';

/** The table's constraints enforce these too. */
export const SUBMISSION_LENGTHS = {
  code: MAX_CODE_LENGTH,
  store: MAX_LENGTHS.store,
  terms: MAX_LENGTHS.terms,
  reason: 500,
  note: 1000,
} as const;

/** As m:ss, rounded up so that 0:00 is never shown while there is time left. */
export function formatCountdown(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
