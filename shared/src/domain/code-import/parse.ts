import { orderShownBy } from './day.ts';
import { decodeText } from './decode.ts';
import { MAX_IMPORT_BYTES } from './limits.ts';
import { readMoment } from './moment.ts';
import { Unreadable, type Problem } from './problem.ts';
import { cellsOf, readRow, type DateReader, type ImportedCode } from './row.ts';
import { readTable, type Table } from './table.ts';

export type ParsedImport =
  { ok: true; codes: ImportedCode[]; ignoredColumns: string[] } | { ok: false; problems: Problem[] };

function problemFrom(error: unknown, row?: number): Problem {
  if (!(error instanceof Unreadable)) throw error;
  return { row: error.row ?? row, message: error.message };
}

/** 01/02/2099 is read in the order that the file's other dates prove, if they agree. Dates repeat, so each is read once. */
function dateReaderFor({ header, rows }: Table): DateReader {
  const dates = rows.flatMap(({ cells }) => (['starts', 'expires'] as const).map(cellsOf(cells, header)));
  const orders = [...new Set(dates.map(orderShownBy))].filter((order) => order !== undefined);
  const order = orders.length === 1 ? orders[0] : undefined;
  const known = new Map<string, string | null>();
  return (text, edge) => {
    const key = `${edge} ${text}`;
    if (!known.has(key)) known.set(key, readMoment(text, edge, order));
    return known.get(key) ?? null;
  };
}

function readRows(table: Table): ParsedImport {
  const { header, delimiter, rows } = table;
  const readDate = dateReaderFor(table);
  const codes: ImportedCode[] = [];
  const problems: Problem[] = [];
  for (const { row, cells } of rows) {
    try {
      if (cells.slice(header.width).some((cell) => cell.trim() !== '')) {
        throw new Unreadable(
          `There are more cells than headings. Put quotes around text that has a ${JSON.stringify(delimiter)}.`,
        );
      }
      codes.push(readRow(cellsOf(cells, header), readDate));
    } catch (error) {
      problems.push(problemFrom(error, row));
    }
  }
  return problems.length > 0 ? { ok: false, problems } : { ok: true, codes, ignoredColumns: header.ignored };
}

/** Reads a CSV file of codes as people save it. One bad row refuses the whole file, and every bad row is named. */
export function parseCodeImport(bytes: Uint8Array): ParsedImport {
  try {
    if (bytes.length > MAX_IMPORT_BYTES)
      throw new Unreadable(`The file is over ${MAX_IMPORT_BYTES / 1e6} MB. Split it.`);
    return readRows(readTable(decodeText(bytes)));
  } catch (error) {
    return { ok: false, problems: [problemFrom(error)] };
  }
}
