import { openWorkbook, type Sheet } from '../xlsx/workbook.ts';
import { readHeader, type Header } from './columns.ts';
import { MAX_ROWS_ABOVE_HEADER, MAX_UNPACKED_BYTES } from './limits.ts';
import { Unreadable } from './problem.ts';
import { rowCollector, type Table } from './table.ts';
import { FILE_PROBLEMS } from './wordings.ts';

function readSheet(sheet: Sheet): Table | undefined {
  const { rows, add } = rowCollector();
  let header: Header | undefined;
  sheet.eachRow((row, cells) => {
    if (!header && row <= MAX_ROWS_ABOVE_HEADER + 1) header = readHeader(cells, row);
    if (header) add({ row, cells });
  });
  return header && { header, rows };
}

/** The one visible sheet that holds codes, wherever it stands among the others. */
export function readWorkbookTable(bytes: Uint8Array): Table {
  let found: { name: string; table: Table } | undefined;
  try {
    for (const sheet of openWorkbook(bytes, MAX_UNPACKED_BYTES)) {
      const table = readSheet(sheet);
      if (!table || (found && table.rows.length === 0)) continue;
      if (found?.table.rows.length) throw new Unreadable(FILE_PROBLEMS.severalSheets([found.name, sheet.name]));
      found = { name: sheet.name, table };
    }
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable(error instanceof RangeError ? FILE_PROBLEMS.unpacksTooLarge : FILE_PROBLEMS.brokenWorkbook);
  }
  if (!found) throw new Unreadable(FILE_PROBLEMS.noHeader);
  return found.table;
}
