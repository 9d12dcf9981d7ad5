export const MAX_CODE_LENGTH = 64;

/** Drops the invisible characters that pasted codes carry. Letter case is kept: some shops care. */
export function cleanCode(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Two spellings with the same key are the same code. */
export function codeKey(code: string): string {
  return cleanCode(code).toUpperCase();
}
