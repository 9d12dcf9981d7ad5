import type { Wording } from './wordings.ts';

export interface Problem {
  /** Counted as a spreadsheet does. Absent when the problem is with the whole file. */
  row?: number;
  message: Wording;
}

/** Thrown for input that cannot be read, with a message that says what to change. */
export class Unreadable extends Error {
  readonly wording: Wording;
  readonly row: number | undefined;

  constructor(wording: Wording, row?: number) {
    super(wording.en);
    this.wording = wording;
    this.row = row;
  }
}

export function problemFrom(error: unknown, row?: number): Problem {
  if (!(error instanceof Unreadable)) throw error;
  return { row: error.row ?? row, message: error.wording };
}
