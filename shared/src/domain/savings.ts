/** The database enforces these, in `require_plausible`. Amounts are öre, and a month is a calendar month. */
export const SAVING_LIMITS = {
  amount: 1_000_000,
  ageDays: 90,
  day: { savings: 20, amount: 2_000_000 },
  month: { savings: 200, amount: 5_000_000 },
  codes: 10,
} as const;

/** The column `savings.points` computes these. */
export const POINTS = { perSaving: 10, perKrona: 1, mostKronor: 500 } as const;
