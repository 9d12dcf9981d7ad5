import type { FunctionEnv } from '../_shared/handler.ts';
import { isFromScheduler } from '../_shared/scheduler.ts';
import { adtraction } from './networks/adtraction.ts';
import { awin } from './networks/awin.ts';
import { tradedoubler } from './networks/tradedoubler.ts';
import type { Clock } from './polite-fetch.ts';
import { syncFeed } from './sync.ts';

const REAL_CLOCK: Clock = { now: Date.now, sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)) };

/** Reads the affiliate feeds that are due. How each run went is kept in the database, for the admin pages. */
export async function handler(request: Request, env: FunctionEnv): Promise<Response> {
  if (!isFromScheduler(request, env))
    return Response.json({ message: 'Only the scheduler may call this' }, { status: 401 });
  if (request.method !== 'POST') return Response.json({ message: 'Use POST' }, { status: 405 });

  const runs = await Promise.allSettled(
    [adtraction, awin, tradedoubler].map((network) => syncFeed(network, env, REAL_CLOCK)),
  );
  const failed = runs.find((run) => run.status === 'rejected');
  if (!failed) return new Response(null, { status: 204 });
  console.error('The feeds could not reach the database:', failed.reason);
  return Response.json({ message: 'The database is unavailable' }, { status: 503 });
}
