import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { DEMO_STORES, type DemoStore } from './demo-stores.ts';
import { ROUTES } from './routes.ts';
import { Shop } from './shop.ts';

const FILES: Record<string, string> = { '/shop.css': 'text/css', '/shop.js': 'text/javascript' };

export interface PracticeShops {
  port: number;
  /** The checkout of the shop at NAME.localhost. */
  urlOf: (name: string, path?: string) => string;
  add: (store: DemoStore) => Shop;
  close: () => Promise<void>;
}

/** Serves every practice shop on loopback, each under its own host name. */
export async function startShop({ port }: { port: number }): Promise<PracticeShops> {
  const shops = new Map(DEMO_STORES.map((store) => [store.domain, new Shop(store)]));

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const url = new URL(request.url ?? '/', `http://${request.headers.host}`);
    const shop = shops.get(url.hostname.split('.').slice(-2).join('.'));
    if (!shop) return response.writeHead(302, { location: `http://${DEMO_STORES[0]?.domain}:${url.port}/` }).end();
    const fileType = FILES[url.pathname];
    if (fileType) {
      const file = await readFile(new URL(`public${url.pathname}`, import.meta.url));
      return response.writeHead(200, { 'content-type': fileType }).end(file);
    }
    const route = Object.hasOwn(ROUTES, url.pathname) && ROUTES[url.pathname];
    if (!route) return response.writeHead(404).end();
    const isNavigation = request.headers['sec-fetch-mode'] === 'navigate';
    const visit = { shop, url, isNavigation, headers: request.headers, body: await text(request) };
    const { status = 200, page, json, redirect } = await route(visit);
    if (redirect) return response.writeHead(303, { location: redirect }).end();
    const type = json ? 'application/json' : 'text/html; charset=utf-8';
    return response
      .writeHead(status, { 'content-type': type, 'cache-control': 'no-store' })
      .end(page?.markup ?? JSON.stringify(json));
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => response.writeHead(500).end(String(error)));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const boundPort = (server.address() as AddressInfo).port;
  return {
    port: boundPort,
    urlOf: (name, path = '/kassa') => `http://${name.replace(/\.localhost$/, '')}.localhost:${boundPort}${path}`,
    add(store) {
      const shop = new Shop(store);
      shops.set(store.domain, shop);
      return shop;
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
