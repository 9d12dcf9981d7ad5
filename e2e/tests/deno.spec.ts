// Runs the functions as a hosted project does: under Deno, with only their own deno.json to resolve imports.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { signedInUser } from '../../supabase/testing/clients.ts';
import { setPlan } from '../../supabase/testing/plans.ts';
import { startTestBackend, temporaryFolder } from '../../supabase/testing/test-backend.ts';
import { DEMO_STORES } from '../shop/demo-stores.ts';
import { startShop } from '../shop/server.ts';
import { freePort } from '../support/ports.ts';
import { ROOT, runQuietly } from '../support/run.ts';

/** One call to each. No Stripe key is set, and the local stand-in cannot be reached from a hosted function. */
const CALLS = {
  'add-product': { as: 'user', body: { url: 'not an address' }, status: 400, reply: /badAddress/ },
  'aggregate-daily': { as: 'scheduler', status: 200, reply: /days/ },
  'billing-portal': { as: 'user', status: 403, reply: /notSubscribed/ },
  catalog: { method: 'GET', status: 200, reply: /"format":1/ },
  'check-subscription': { as: 'user', status: 200, reply: /subscribed/ },
  'create-checkout': { as: 'user', body: { priceId: 'price_premium' }, status: 503, reply: /notConfigured/ },
  recommend: { as: 'user', status: 200, reply: /"recommendations":\[\]/ },
  'send-mail': { as: 'scheduler', status: 204 },
  'settle-billing': { as: 'scheduler', status: 204 },
  'stripe-webhook': { status: 400, reply: /signature/ },
  'sync-feeds': { as: 'scheduler', status: 204 },
  unsubscribe: { status: 404 },
  'watch-prices': { as: 'scheduler', status: 204 },
  withdraw: { as: 'user', status: 409, reply: /noRefund/ },
};

// One worker, so that the backend starts once.
test.describe.configure({ mode: 'default' });

const started = new AsyncDisposableStack();
let deno, cwd, env, credentials;

test.beforeAll(async () => {
  const launcher = createRequire(import.meta.url).resolve('deno/bin.cjs');
  deno = execFileSync(process.execPath, [launcher, 'eval', 'console.log(Deno.execPath())'], {
    encoding: 'utf8',
  }).trim();
  // Outside the workspace, where its package.json files would make up for a missing import.
  cwd = started.adopt(temporaryFolder(), (folder) => rmSync(folder, { recursive: true }));
  for (const part of ['supabase/functions', 'shared/src'])
    cpSync(path.join(ROOT, part), path.join(cwd, part), { recursive: true });

  const backend = started.adopt(await startTestBackend(), ({ close }) => close());
  const user = await signedInUser(backend);
  await setPlan(backend, user, 'platinum');
  const { session } = (await user.client.auth.getSession()).data;
  credentials = { user: { authorization: `Bearer ${session.access_token}` }, scheduler: { apikey: backend.secretKey } };
  env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(STRIPE|MAIL|MODEL)_|_TOKEN$/.test(name))),
    DENO_NO_UPDATE_CHECK: '1',
    NPM_CONFIG_REGISTRY: execFileSync('npm', ['config', 'get', 'registry'], { cwd, encoding: 'utf8' }).trim(),
    SUPABASE_URL: backend.apiUrl,
    SUPABASE_PUBLISHABLE_KEYS: JSON.stringify({ default: backend.publishableKey }),
    SUPABASE_SECRET_KEYS: JSON.stringify({ default: backend.secretKey }),
    SITE_URL: backend.siteUrl,
    STRIPE_WEBHOOK_SECRET: 'whsec_test',
    STRIPE_PRICE_PREMIUM: 'price_premium',
  };
});
test.afterAll(() => started.disposeAsync());

test('every function has a call here', () => {
  const names = readdirSync(path.join(ROOT, 'supabase/functions')).filter((name) => /^[a-z]/.test(name));
  expect(Object.keys(CALLS)).toEqual(names);
});

for (const [name, { as, method = 'POST', body = {}, status, reply = /^/ }] of Object.entries(CALLS)) {
  test(`${name} passes deno check, and answers under Deno`, async () => {
    const source = [
      `--config=supabase/functions/${name}/deno.json`,
      '--no-lock',
      `supabase/functions/${name}/index.ts`,
    ];
    await runQuietly(deno, ['check', ...source], { cwd, env });

    const address = `127.0.0.1:${await freePort(0, name)}`;
    await using running = new AsyncDisposableStack();
    const server = spawn(deno, ['run', '--allow-env', '--allow-net=127.0.0.1', ...source], {
      cwd,
      env: { ...env, DENO_SERVE_ADDRESS: `tcp:${address}` },
    });
    const exited = once(server, 'exit');
    running.defer(async () => void (server.kill() && (await exited)));
    let output = '';
    server.stderr.on('data', (chunk) => (output += chunk));
    await expect.poll(() => output).toContain('Listening');

    const request = { method, headers: credentials[as], body: method === 'POST' ? JSON.stringify(body) : undefined };
    const answer = await fetch(`http://${address}/${name}`, request);
    expect([answer.status, await answer.text()], output).toEqual([status, expect.stringMatching(reply)]);
  });
}

test('under Deno, the fetcher connects to the address that it has checked and not by the name', async () => {
  const shops = started.adopt(await startShop({ port: 0 }), ({ close }) => close());
  const { store, listings } = shops.add({ ...DEMO_STORES[0], domain: 'pinned.invalid' });
  const script = `import { REAL_NETWORK } from './supabase/functions/_shared/fetcher/network.ts';
    const request = { userAgent: 'test', signal: AbortSignal.timeout(20_000) };
    const reply = await REAL_NETWORK.get(new URL('http://${store.domain}:${shops.port}${listings[0].path}'), '127.0.0.1', request);
    await Array.fromAsync(reply.body);`;
  await runQuietly(deno, ['eval', '--no-config', script], { cwd, env });
  expect(listings[0].visits).toEqual([{ userAgent: 'test' }]);
});
