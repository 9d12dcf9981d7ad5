// https://docs.postgrest.org/en/latest/references/errors.html#http-status-codes

/** By SQLSTATE, or by its first two characters. Lite itself answers 42501 and `RAISE SQLSTATE 'PGRST'` rightly. */
const STATUSES: Record<number, string[]> = {
  400: ['P0001'],
  403: ['0L', '0P', '28'],
  404: ['42883', '42P01'],
  405: ['25006'],
  409: ['23503', '23505'],
  500: ['09', '25', '2D', '38', '39', '3B', '40', '42P17', '53400', '54', '55', '57', '58', 'F0', 'HV', 'P0', 'XX'],
  503: ['08', '53'],
};

const listedFor = (key: string): string | undefined =>
  Object.entries(STATUSES).find(([, keys]) => keys.includes(key))?.[0];

interface DatabaseError {
  code: string;
  message: string;
  detail?: string;
  hint?: string;
}

function isDatabaseError(error: unknown): error is DatabaseError {
  return error instanceof Error && 'severity' in error && 'code' in error && typeof error.code === 'string';
}

/** Something that the schema turns down on purpose: by a raise, a grant, a constraint or a type. */
export function isRefusal(error: unknown): boolean {
  return isDatabaseError(error) && /^(?:P0001|PT4|PGRST|42501|22|23)/.test(error.code);
}

/** What PostgREST answers for a failed statement, or null if Lite's own answer is the same. */
export function postgrestReply(error: unknown): Response | null {
  // With PTxyz and PGRST a function chooses its own status, which Lite respects.
  if (!isDatabaseError(error) || /^(PT|PGRST)/.test(error.code)) return null;
  const { code, message, detail = null, hint = null } = error;
  const status = Number(listedFor(code) ?? listedFor(code.slice(0, 2)) ?? 400);
  return Response.json({ code, details: detail, hint, message }, { status });
}
