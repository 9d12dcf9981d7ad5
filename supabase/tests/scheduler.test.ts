import { afterAll, expect, it, vi } from 'vitest';
import { startScheduler } from '../local/scheduler.ts';
import { startTestBackend } from '../testing/test-backend.ts';

const backend = await startTestBackend();
afterAll(() => backend.close());

it('runs each due job once, and records a failure without keeping its half-done work', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  await backend.sql('create table private.turns (job text)');
  const schedule = (name: string, statement: string) =>
    backend.sql("select private.schedule_job($1, '1 day', $2)", [name, statement]);
  await schedule('broken', "insert into private.turns values ('broken'); select 1 / 0");
  await schedule('sound', "insert into private.turns values ('sound')");

  const stop = startScheduler(backend, 20);
  const waiting = () => backend.sql('select from private.jobs where last_run_at is null');
  await expect.poll(waiting, { timeout: 60_000 }).toEqual([]);
  await expect
    .poll(() => logged.mock.calls, { timeout: 60_000 })
    .toEqual([['The job broken failed: division by zero']]);
  stop();

  expect(await backend.sql("select private.run_job('sound') as ran")).toEqual([{ ran: false }]);
  expect(await backend.sql('table private.turns')).toEqual([{ job: 'sound' }]);
  expect(await backend.sql('select name, last_error from private.jobs where last_error is not null')).toEqual([
    { name: 'broken', last_error: 'division by zero' },
  ]);
});
