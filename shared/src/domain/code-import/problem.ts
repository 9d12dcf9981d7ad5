export interface Problem {
  /** Counted as a spreadsheet does. Absent when the problem is with the whole file. */
  row?: number;
  message: string;
}

/** Thrown for input that cannot be read, with a message that says what to change. */
export class Unreadable extends Error {
  readonly row: number | undefined;

  constructor(message: string, row?: number) {
    super(message);
    this.row = row;
  }
}

const MAX_QUOTED = 60;

export function quoted(value: string): string {
  return JSON.stringify(value.length > MAX_QUOTED ? `${value.slice(0, MAX_QUOTED)}…` : value);
}
