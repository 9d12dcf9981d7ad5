import type { Server } from 'node:http';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Lite } from '../lite.ts';
import { serveConnection, type Subscription } from './connection.ts';
import { deliverRowChange, type RowChange } from './row-changes.ts';
import { BROADCASTS, ROW_CHANGES, WATCH_PUBLISHED_TABLES } from './schema.ts';

export interface Realtime extends Disposable {
  dropSockets(): void;
}

const SOCKET_PATH = '/realtime/v1/websocket';
const MAX_FRAME_BYTES = 64 * 1024;

/** The listening half of Supabase Realtime: public broadcasts from the database, and changes to published tables. */
export async function startRealtime(server: Server, lite: Lite, apiKeys: readonly string[]): Promise<Realtime> {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });
  const channels = new WeakMap<WebSocket, Map<string, Subscription>>();
  const subscriptions = (): Subscription[] =>
    [...sockets.clients].flatMap((socket) => [...(channels.get(socket)?.values() ?? [])]);

  server.on('upgrade', (request, stream, head) => {
    const address = URL.parse(request.url ?? '', 'http://127.0.0.1');
    const apiKey = address?.searchParams.get('apikey') ?? '';
    if (address?.pathname === SOCKET_PATH && apiKeys.includes(apiKey)) {
      sockets.handleUpgrade(request, stream, head, (socket) => channels.set(socket, serveConnection(socket, apiKey)));
    } else {
      stream.on('error', () => stream.destroy()).end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    }
  });

  await lite.withDatabase(async (database) => {
    await database.exec(WATCH_PUBLISHED_TABLES);
    await database.listen(BROADCASTS, (text) => {
      const { topic, event, payload } = JSON.parse(text) as { topic: string; event: string; payload: object };
      for (const subscriber of subscriptions()) {
        if (subscriber.topic === `realtime:${topic}`)
          subscriber.push('broadcast', { type: 'broadcast', event, payload });
      }
    });
    await database.listen(ROW_CHANGES, (text) => {
      for (const subscriber of subscriptions())
        deliverRowChange(lite, subscriber, JSON.parse(text) as RowChange).catch(console.error);
    });
  });

  const dropSockets = (): void => sockets.clients.forEach((socket) => socket.terminate());
  return {
    dropSockets,
    [Symbol.dispose]() {
      // Refuses the clients that come straight back.
      sockets.close();
      dropSockets();
    },
  };
}
