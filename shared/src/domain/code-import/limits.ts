export const MAX_IMPORT_BYTES = 20_000_000;
export const MAX_IMPORT_ROWS = 200_000;
export const MAX_ROWS_ABOVE_HEADER = 50;
/** A workbook is a zip file. */
export const MAX_UNPACKED_BYTES = 200_000_000;

/** In characters. The database has the same limits as constraints. */
export const MAX_LENGTHS = { store: 100, description: 300, discount: 60, terms: 1000 } as const;
