// What pg_cron and pg_net do when hosted. The jobs themselves are in private.jobs.
import type { Backend } from './backend.ts';
import { FUNCTIONS_PATH } from './functions.ts';

type Host = Pick<Backend, 'apiUrl' | 'secretKey' | 'sql'>;

async function runIfDue({ apiUrl, secretKey, sql }: Host, name: string, signal?: AbortSignal): Promise<void> {
  const [turn] = await sql<{ ran: boolean }>('select private.run_job($1) as ran', [name]);
  if (!turn?.ran) return;
  const [job] = await sql<{ edge_function: string | null; last_error: string | null }>(
    'select edge_function, last_error from private.jobs where name = $1',
    [name],
  );
  if (job?.last_error) throw new Error(job.last_error);
  if (!job?.edge_function) return;

  const address = `${apiUrl}${FUNCTIONS_PATH}/${job.edge_function}`;
  const reply = await fetch(address, { method: 'POST', headers: { apikey: secretKey }, signal });
  if (!reply.ok) throw new Error(`${job.edge_function} answered ${reply.status}`);
}

export async function runJobNow(host: Host, name: string): Promise<void> {
  const [known] = await host.sql('update private.jobs set next_run_at = now() where name = $1 returning name', [name]);
  if (!known) throw new Error(`There is no job named ${name}`);
  await runIfDue(host, name);
}

/** Returns a function that stops it. A slow job does not hold up the others. */
export function startScheduler(host: Host, everyMs: number): () => void {
  const stopping = new AbortController();
  const report = (what: string) => (error: Error) => {
    if (!stopping.signal.aborted) console.error(`${what} failed: ${error.message}`);
  };
  async function turn(): Promise<void> {
    const due = await host.sql<{ name: string }>('select name from private.jobs where next_run_at <= now()');
    for (const { name } of due) runIfDue(host, name, stopping.signal).catch(report(`The job ${name}`));
  }
  const timer = setInterval(() => turn().catch(report('The scheduler')), everyMs);
  return () => {
    clearInterval(timer);
    stopping.abort();
  };
}
