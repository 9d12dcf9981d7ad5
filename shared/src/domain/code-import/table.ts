import type { Header } from './columns.ts';
import { MAX_IMPORT_ROWS } from './limits.ts';
import { Unreadable } from './problem.ts';
import { FILE_PROBLEMS } from './wordings.ts';

export interface TableRow {
  row: number;
  cells: string[];
}

export interface Table {
  header: Header;
  /** Absent for a workbook, whose cells cannot run into each other. */
  delimiter?: string;
  rows: TableRow[];
}

/** Takes the header and then each row under it. Keeps all but empty rows and repeats of the header. */
export function rowCollector(): { rows: TableRow[]; add: (row: TableRow) => void } {
  const rows: TableRow[] = [];
  let headings: string | undefined;
  function add(row: TableRow): void {
    const joined = row.cells.join().replace('\ufeff', '');
    headings ??= joined;
    if (joined !== headings && row.cells.some((cell) => cell.trim() !== '')) rows.push(row);
    if (rows.length > MAX_IMPORT_ROWS) throw new Unreadable(FILE_PROBLEMS.tooManyRows);
  }
  return { rows, add };
}
