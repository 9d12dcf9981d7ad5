export const MAX_IMPORT_BYTES = 20_000_000;
export const MAX_IMPORT_ROWS = 200_000;

/** In characters. The database has the same limits as constraints. */
export const MAX_LENGTHS = { store: 100, description: 300, discount: 60, terms: 1000 } as const;
