import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import postgres, { type Sql } from 'postgres';
import { startPostgres } from '../postgres/server.ts';
import { freePort } from '../support/ports.ts';
import { EVERSHOP_CLI, EVERSHOP_DIR, installEverShop } from './install.ts';
import { stockShop } from './stock.ts';

export const SHOP_DOMAIN = 'evershop.localhost';

const LOG_FILE = path.join(EVERSHOP_DIR, 'evershop.log');
const START_TIMEOUT_MS = 180_000;

export interface EverShop extends AsyncDisposable {
  url: string;
  /** The shop's own database. */
  sql: Sql;
}

function launch(settings: Record<string, string | number>): { isRunning(): boolean; stop(): Promise<void> } {
  const log = openSync(LOG_FILE, 'w');
  const preload = new URL('bind-loopback.ts', import.meta.url).href;
  const env = {
    ...process.env,
    ...Object.fromEntries(Object.entries(settings).map(([key, value]) => [key, `${value}`])),
  };
  // In a process group of its own, so that its two workers stop with it.
  const shop = spawn(process.execPath, ['--import', preload, EVERSHOP_CLI, 'start'], {
    cwd: EVERSHOP_DIR,
    env,
    stdio: ['ignore', log, log],
    detached: true,
  });
  closeSync(log);
  const exited = once(shop, 'exit');
  const isRunning = (): boolean => shop.exitCode === null && shop.signalCode === null;
  return {
    isRunning,
    async stop() {
      if (shop.pid && isRunning()) process.kill(-shop.pid, 'SIGKILL');
      await exited;
    },
  };
}

/** EverShop on a new database, with products and coupons. */
export async function startEverShop(signal: AbortSignal): Promise<EverShop> {
  await installEverShop(signal);
  await using started = new AsyncDisposableStack();
  const { connection } = started.use(await startPostgres());
  const port = await freePort(0, 'EverShop');
  const url = `http://${SHOP_DOMAIN}:${port}`;
  const shop = launch({
    PORT: port,
    EVERSHOP_HOME_URL: url,
    DB_HOST: connection.host,
    DB_PORT: connection.port,
    DB_USER: connection.user,
    DB_PASSWORD: connection.password,
    DB_NAME: connection.database,
  });
  started.defer(shop.stop);

  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!(await fetch(`http://127.0.0.1:${port}/`).catch(() => undefined))) {
    if (!shop.isRunning() || Date.now() > deadline) throw new Error(`EverShop did not start. See ${LOG_FILE}.`);
    await sleep(250, undefined, { signal });
  }

  const sql = postgres(connection);
  started.defer(() => sql.end());
  await stockShop(sql);

  const running = started.move();
  return { url, sql, [Symbol.asyncDispose]: () => running.disposeAsync() };
}
