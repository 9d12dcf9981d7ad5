import { createServer } from 'node:http';
import { closeServer, listenOnLoopback } from '../../supabase/local/listen.ts';

/** The port, once it is known to be free; for 0, any free one. Fails with a message that names the purpose. */
export async function freePort(port: number, purpose: string): Promise<number> {
  const server = createServer();
  const bound = await listenOnLoopback(server, port, purpose);
  await closeServer(server);
  return bound;
}
