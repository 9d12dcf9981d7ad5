import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { closeServer, listenOnLoopback } from '../../../local/listen.ts';
import { fakeWeb, productPage, PUBLIC_ADDRESS } from '../../../testing/fake-web.ts';
import { startTestBackend } from '../../../testing/test-backend.ts';
import { REAL_NETWORK } from './network.ts';
import { readOffer } from './read-offer.ts';

const backend = await startTestBackend();
afterAll(() => backend.close());

const SHOP = 'https://butik.example';
let web: ReturnType<typeof fakeWeb>;
beforeEach(async () => {
  web = fakeWeb(backend);
  await backend.sql('truncate private.host_paces, private.robots_files');
});

const outcome = (url: string, name?: string, fetcher = web.fetcher) =>
  readOffer(url, fetcher, name).then(
    ({ price }) => price,
    (error) => error.problem ?? Promise.reject(error),
  );
const redirect = (location: string) => ({ status: 302, headers: { location } });
const requested = () => web.requests.map(({ url }) => url.replace(SHOP, ''));

describe('asks nothing of', () => {
  it.each(
    `127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 0.0.0.0 224.0.0.1 255.255.255.255 :: ::1 fe80::1
    fd00::1 ::ffff:10.0.0.1 ::a00:1 64:ff9b::a00:1 2002:a00:1::1`.split(/\s+/),
  )('a name that has the address %s among others', async (address) => {
    web.addresses['butik.example'] = [PUBLIC_ADDRESS, address];
    expect([await outcome(`${SHOP}/p`), web.requests]).toEqual(['forbiddenAddress', []]);
  });

  it.each([
    'http://169.254.1.1/',
    'http://2130706433/',
    'http://0x7f.1/',
    'http://[::ffff:7f00:1]/',
    'http://localhost./',
    'http://fjallboden.localhost/',
    'http://intranet/',
    'https://butik.example:8443/',
    'https://name:password@butik.example/',
    'file:///etc/hosts',
  ])('%s, directly or after a redirect', async (url) => {
    web.pages[`${SHOP}/p`] = redirect(url);
    expect([await outcome(url), await outcome(`${SHOP}/p`)]).toEqual(['forbiddenAddress', 'forbiddenAddress']);
    expect(requested()).toEqual(['/robots.txt', '/p']);
  });

  it('a private name that robots.txt redirects to', async () => {
    web.addresses['inne.example'] = ['192.168.0.1'];
    web.pages[`${SHOP}/robots.txt`] = redirect('https://inne.example/');
    expect([await outcome(`${SHOP}/p`), requested()]).toEqual(['forbiddenAddress', ['/robots.txt']]);
  });
});

it('names itself, uses the checked address, and reads robots.txt once', async () => {
  web.pages[`${SHOP}/robots.txt`] = { body: 'User-agent: SparvenBot\nDisallow: /privat' };
  web.pages[`${SHOP}/p`] = productPage(349);
  web.pages[`${SHOP}/via`] = redirect('/privat/p');
  expect([await outcome(`${SHOP}/p`), await outcome(`${SHOP}/privat/p`), await outcome(`${SHOP}/via`)]).toEqual([
    34900,
    'robots',
    'robots',
  ]);
  expect(requested()).toEqual(['/robots.txt', '/p', '/via']);
  expect(web.requests[1]).toMatchObject({ address: PUBLIC_ADDRESS, userAgent: expect.stringMatching(/^SparvenBot/) });
});

it('reads nothing while robots.txt fails', async () => {
  web.pages[`${SHOP}/robots.txt`] = { status: 500 };
  expect([await outcome(`${SHOP}/p`), requested()]).toEqual(['unreachable', ['/robots.txt']]);
});

it('waits its turn, and leaves alone a host that asks for a delay or a rest', async () => {
  web.pages[`${SHOP}/p`] = productPage(349);
  await backend.sql("insert into private.host_paces values ('butik.example', now() + interval '9 seconds')");
  await outcome(`${SHOP}/p`);
  expect(web.waits[0]).toBeGreaterThan(0);

  web.pages['https://lugn.example/robots.txt'] = { body: 'User-agent: *\nCrawl-delay: 3600' };
  web.pages['https://full.example/p'] = { status: 429 };
  for (const [host, first] of [
    ['lugn', 'notFound'],
    ['full', 'unreachable'],
  ])
    expect([await outcome(`https://${host}.example/p`), await outcome(`https://www.${host}.example/p`)]).toEqual([
      first,
      'busy',
    ]);
});

it('gives up on endless redirects and endless pages', async () => {
  function* endless() {
    for (;;) yield new Uint8Array(1_000_000);
  }
  web.pages[`${SHOP}/runt`] = redirect('/runt');
  web.pages[`${SHOP}/stor`] = { body: endless() };
  expect([await outcome(`${SHOP}/runt`), web.requests.length]).toEqual(['unreachable', 6]);
  expect(await outcome(`${SHOP}/stor`)).toBe('noProduct');
});

it('takes no price from where a product that is gone redirects to', async () => {
  Object.assign(web.pages, {
    [`${SHOP}/`]: productPage(5),
    [`${SHOP}/annan`]: productPage(5, { name: 'Mugg' }),
    [`${SHOP}/a`]: redirect('/'),
    [`${SHOP}/b`]: redirect('/annan'),
  });
  expect([await outcome(`${SHOP}/a`), await outcome(`${SHOP}/b`, 'Termos')]).toEqual(['notFound', 'otherProduct']);
});

it('unpacks and decodes a real reply, within its limits', async () => {
  const server = createServer(({ url }, response) => {
    if (url === '/robots.txt') return response.writeHead(404).end();
    if (url === '/tyst') return response.writeHead(200).write('<');
    const page =
      url === '/p' ? Buffer.from(String(productPage(349, { name: 'Påtår' }).body), 'latin1') : Buffer.alloc(9e6);
    response.writeHead(200, { 'content-type': 'text/html; charset=iso-8859-1', 'content-encoding': 'gzip' });
    response.end(gzipSync(page));
  });
  const shop = `http://egen.localhost:${await listenOnLoopback(server, 0, 'a shop')}`;
  const fetcher = { ...web.fetcher, network: REAL_NETWORK, isPracticeShop: ({ origin }) => origin === shop };
  expect(await readOffer(`${shop}/p`, fetcher)).toMatchObject({ name: 'Påtår', price: 34900 });
  expect(await outcome(`${shop}/bomb`, undefined, fetcher)).toBe('noProduct');

  const deadline = new AbortController();
  const reply = await REAL_NETWORK.get(new URL(`${shop}/tyst`), '127.0.0.1', {
    userAgent: 'x',
    signal: deadline.signal,
  });
  deadline.abort();
  await expect(Array.fromAsync(reply.body)).rejects.toThrow(/abort/i);
  await closeServer(server);
});
