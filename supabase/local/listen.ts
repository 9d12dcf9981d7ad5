import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { StartError } from './start-error.ts';

/** Binds loopback only, and returns the port: 0 asks for any free one. */
export async function listenOnLoopback(server: Server, port: number, purpose: string): Promise<number> {
  // Idle connections are left to the client to end. After a long task, the server's timer would cut one just reused.
  server.keepAliveTimeout = 0;
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new StartError(
      `Port ${port}, which ${purpose} needs, is taken. Stop the program that uses it and try again.`,
    );
  }
  return (server.address() as AddressInfo).port;
}

export async function closeServer(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  server.closeAllConnections();
  await closed;
}
