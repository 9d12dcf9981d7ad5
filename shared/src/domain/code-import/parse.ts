import { readCsvTable } from './csv-table.ts';
import { orderShownBy } from './day.ts';
import { decodeText, isZip } from './decode.ts';
import { MAX_IMPORT_BYTES } from './limits.ts';
import { readMoment } from './moment.ts';
import { problemFrom, Unreadable, type Problem } from './problem.ts';
import { cellsOf, readRow, type DateReader, type ImportedCode } from './row.ts';
import type { Table } from './table.ts';
import { FILE_PROBLEMS, ROW_PROBLEMS } from './wordings.ts';
import { readWorkbookTable } from './workbook-table.ts';

export type ParsedImport =
  { ok: true; codes: ImportedCode[]; ignoredColumns: string[] } | { ok: false; problems: Problem[] };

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
      if (delimiter && cells.slice(header.width).some((cell) => cell.trim() !== '')) {
        throw new Unreadable(ROW_PROBLEMS.extraCells(delimiter));
      }
      codes.push(readRow(cellsOf(cells, header), readDate));
    } catch (error) {
      problems.push(problemFrom(error, row));
    }
  }
  return problems.length > 0 ? { ok: false, problems } : { ok: true, codes, ignoredColumns: header.ignored };
}

/** Reads a CSV or xlsx file of codes as people save it. One bad row refuses the whole file, and every bad row is named. */
export function parseCodeImport(bytes: Uint8Array): ParsedImport {
  try {
    if (bytes.length > MAX_IMPORT_BYTES) throw new Unreadable(FILE_PROBLEMS.tooLarge);
    return readRows(isZip(bytes) ? readWorkbookTable(bytes) : readCsvTable(decodeText(bytes)));
  } catch (error) {
    return { ok: false, problems: [problemFrom(error)] };
  }
}
