import { lookup } from 'node:dns/promises';
import { get as getHttp, type IncomingMessage } from 'node:http';
import { get as getHttps } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';

export interface Reply {
  status: number;
  headers: IncomingMessage['headers'];
  /** Unpacked. */
  body: AsyncIterable<Uint8Array>;
  close(): void;
}

/** All that the fetcher does to the outside world. */
export interface Network {
  resolve(hostname: string): Promise<string[]>;
  /** One GET to exactly this IP address, with no cookies and no following of redirects. */
  get(url: URL, address: string, request: { userAgent: string; signal: AbortSignal }): Promise<Reply>;
  sleep(ms: number): Promise<void>;
}

/** Asking the name server again could give another address than the one that was checked. */
function pinnedTo(address: string): LookupFunction {
  const family = isIP(address);
  return (_hostname, { all }, answer) => (all ? answer(null, [{ address, family }]) : answer(null, address, family));
}

function toReply(response: IncomingMessage): Reply {
  const isPacked = response.headers['content-encoding'] === 'gzip';
  // A failure reaches whoever reads the body.
  const body: Readable = isPacked ? pipeline(response, createGunzip(), () => {}) : response;
  return { status: response.statusCode ?? 0, headers: response.headers, body, close: () => body.destroy() };
}

export const REAL_NETWORK: Network = {
  resolve: async (hostname) => (await lookup(hostname, { all: true })).map(({ address }) => address),
  get: (url, address, { userAgent, signal }) =>
    new Promise((resolve, reject) => {
      const headers = {
        'user-agent': userAgent,
        accept: 'text/html, text/plain;q=0.9, */*;q=0.1',
        'accept-language': 'sv-SE, sv;q=0.9, en;q=0.5',
        'accept-encoding': 'gzip',
      };
      const get = url.protocol === 'https:' ? getHttps : getHttp;
      const options = { headers, signal, agent: false, lookup: pinnedTo(address) };
      get(url, options, (response) => resolve(toReply(response))).on('error', reject);
    }),
  sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
};
