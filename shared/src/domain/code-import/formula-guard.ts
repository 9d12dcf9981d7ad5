// An apostrophe keeps a spreadsheet from reading text as a formula, and digits as a number. A program that expects
// another delimiter starts new cells inside the text, so it is also put after each comma and semicolon that needs it.
const NEEDS_GUARD = /(?<=(?:^|[,;])"*)(?='*[=+@-])|^(?='*\d+$)/g;
const GUARD = /(?<=(?:^|[,;])"*)'(?='*[=+@-])|^'(?='*\d+$)/g;

/** For text on one line, with no space at its start. */
export function guarded(text: string): string {
  return text.replace(NEEDS_GUARD, "'");
}

/** Undoes `guarded`, and the other way in which people keep leading zeros: ="007". */
export function unguarded(text: string): string {
  return text.replace(/^="(.*)"$/, '$1').replace(GUARD, '');
}
