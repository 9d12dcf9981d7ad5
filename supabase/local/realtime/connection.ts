import type { WebSocket } from 'ws';
import { z } from 'zod';

const binding = z.looseObject({ event: z.string(), table: z.string().optional(), filter: z.string().optional() });

/** Phoenix's frame: join reference, reference, topic, event and payload. */
const frame = z.tuple([
  z.string().nullish(),
  z.string().nullish(),
  z.string(),
  z.string(),
  z.object({
    access_token: z.string().nullish(),
    config: z.object({ private: z.boolean().optional(), postgres_changes: z.array(binding).optional() }).optional(),
  }),
]);

export interface Subscription {
  topic: string;
  apiKey: string;
  accessToken: string;
  bindings: (z.infer<typeof binding> & { id: number })[];
  push(event: string, payload: object): void;
}

const UNSUPPORTED_DATA = 1003;

function parseFrame(text: string): z.infer<typeof frame> | undefined {
  try {
    return frame.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Answers one client. The map that it returns follows the channels that the client has joined, by topic. */
export function serveConnection(socket: WebSocket, apiKey: string): Map<string, Subscription> {
  const joined = new Map<string, Subscription>();
  socket.on('error', () => socket.terminate());
  socket.on('message', (data) => {
    const message = parseFrame(String(data));
    if (!message) return socket.close(UNSUPPORTED_DATA, 'Only joining and listening work here');
    const [joinRef, ref, topic, event, { access_token, config }] = message;
    const send = (answers: typeof ref, name: string, payload: object): void =>
      socket.send(JSON.stringify([joinRef, answers, topic, name, payload]));
    const reply = (status: string, response = {}): void => send(ref, 'phx_reply', { status, response });

    if (event === 'phx_join') {
      if (config?.private) return reply('error', { reason: 'The local backend has no private channels' });
      const bindings = (config?.postgres_changes ?? []).map((wanted, index) => ({ ...wanted, id: index + 1 }));
      const push: Subscription['push'] = (name, payload) => send(null, name, payload);
      joined.set(topic, { topic, apiKey, accessToken: access_token ?? apiKey, bindings, push });
      return reply('ok', { postgres_changes: bindings });
    }
    const subscription = joined.get(topic);
    if (event === 'access_token' && subscription && access_token) subscription.accessToken = access_token;
    if (event === 'phx_leave') joined.delete(topic);
    reply('ok');
  });
  return joined;
}
