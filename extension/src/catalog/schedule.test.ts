import { fakeBrowser } from '../testing/fake-browser.ts';
import { beforeEach, expect, it, vi } from 'vitest';
import { keepCatalogFresh, SYNC_ALARM, SYNC_MINUTES } from './schedule.ts';
import { syncCatalog } from './sync.ts';

vi.mock('./sync.ts');
const sync = vi.mocked(syncCatalog);
const onChange = vi.fn();

const settled = () => new Promise((resolve) => setTimeout(resolve));
const period = async () => (await fakeBrowser.alarms.get(SYNC_ALARM))?.periodInMinutes;

async function startWorker() {
  keepCatalogFresh(onChange);
  await settled();
}

async function ringAlarm() {
  const alarm = await fakeBrowser.alarms.get(SYNC_ALARM);
  if (alarm) await fakeBrowser.alarms.onAlarm.trigger(alarm);
  await settled();
}

beforeEach(() => {
  onChange.mockReset();
  sync.mockReset().mockResolvedValue({ ok: true, changed: true });
});

it('syncs once at install, then on each alarm, and tells only of changes', async () => {
  keepCatalogFresh(onChange);
  await fakeBrowser.runtime.onInstalled.trigger({ reason: 'install' });
  await settled();
  expect([sync.mock.calls.length, await period()]).toEqual([1, SYNC_MINUTES]);

  sync.mockResolvedValue({ ok: true, changed: false });
  await ringAlarm();
  expect([sync.mock.calls.length, onChange.mock.calls.length]).toEqual([2, 1]);
});

it('does not sync when the worker only wakes up', async () => {
  await fakeBrowser.alarms.create(SYNC_ALARM, { periodInMinutes: SYNC_MINUTES });
  await startWorker();
  expect(sync).not.toHaveBeenCalled();
});

it('sets the alarm again when the browser has dropped it', async () => {
  await startWorker();
  expect(await period()).toBe(SYNC_MINUTES);
});

it('retries sooner after a failure, waiting longer each time', async () => {
  sync.mockResolvedValue({ ok: false, error: 'offline' });
  await startWorker();
  const waits = [];
  for (let failures = 0; failures < 7; failures++) {
    waits.push(await period());
    await ringAlarm();
  }
  expect(waits).toEqual([1, 2, 4, 8, 16, 30, 30]);

  sync.mockResolvedValue({ ok: true, changed: false });
  await ringAlarm();
  expect(await period()).toBe(SYNC_MINUTES);
});

it('has a retry waiting in case the worker dies during a sync', async () => {
  const running = Promise.withResolvers<Awaited<ReturnType<typeof syncCatalog>>>();
  sync.mockReturnValue(running.promise);
  await startWorker();
  expect(await period()).toBe(1);
  running.resolve({ ok: true, changed: false });
});
