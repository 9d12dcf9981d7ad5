import { aggregateOpenDays } from '../../../shared/src/client/admin/analytics.ts';
import { refusalOf } from '../../../shared/src/client/refusal.ts';
import { createTables, type TableClient } from '../../../shared/src/client/tables.ts';
import { keysIn, serviceClient } from '../_shared/clients.ts';
import type { FunctionEnv } from '../_shared/handler.ts';
import { isFromScheduler } from '../_shared/scheduler.ts';

const CORS = { 'access-control-allow-origin': '*', 'access-control-allow-headers': 'authorization, *' };

const answer = (status: number, body: object): Response => Response.json(body, { status, headers: CORS });

/** Anyone but the scheduler acts with their own token, so it is the database that checks the role. */
function clientOf(request: Request, env: FunctionEnv): TableClient | null {
  if (isFromScheduler(request, env)) return serviceClient(env);
  const token = /^Bearer ([\w-]+\.[\w-]+\.[\w-]+)$/i.exec(request.headers.get('authorization') ?? '')?.[1];
  if (!token) return null;
  const publishableKey = keysIn(env, 'SUPABASE_PUBLISHABLE_KEYS').default ?? '';
  return createTables({ apiUrl: env.SUPABASE_URL ?? '', publishableKey, accessToken: async () => token });
}

/** Sums raw events into daily_aggregates, for the scheduler or an admin. Running it again changes nothing. */
export async function handler(request: Request, env: FunctionEnv): Promise<Response> {
  if (request.method === 'OPTIONS') return new Response(null, { headers: CORS });
  if (request.method !== 'POST') return answer(405, { message: 'Use POST' });
  const client = clientOf(request, env);
  if (!client) return answer(401, { message: 'Sign in first' });
  try {
    return answer(200, { days: await aggregateOpenDays(client) });
  } catch (error) {
    if (refusalOf(error)?.reason === 'forbidden') return answer(403, { message: 'Only an admin may do this' });
    // PostgREST's codes for a bad or expired token.
    if (/^PGRST30/.test(Object(error).code)) return answer(401, { message: 'Sign in again' });
    console.error('The aggregation failed:', error);
    return answer(503, { message: 'The database is unavailable' });
  }
}
