import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';

export interface MeteredProxy extends AsyncDisposable {
  url: string;
  /** Bytes in both directions, headers included, since the last call. */
  takeBytes(): number;
}

export async function startMeteredProxy(targetUrl: string): Promise<MeteredProxy> {
  const target = new URL(targetUrl);
  let bytes = 0;
  const server = createServer((browser) => {
    const backend = connect(Number(target.port), target.hostname);
    for (const socket of [browser, backend]) socket.on('data', (chunk) => (bytes += chunk.length));
    pipeline(browser, backend, browser, () => browser.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    takeBytes() {
      const taken = bytes;
      bytes = 0;
      return taken;
    },
    [Symbol.asyncDispose]: () => server[Symbol.asyncDispose](),
  };
}
