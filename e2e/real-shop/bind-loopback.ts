// Loaded into EverShop's process, which has no setting for its address and would listen on every interface.
import { Server } from 'node:net';

const listen = Server.prototype.listen;

Server.prototype.listen = function (this: Server, ...args: unknown[]): Server {
  const [port, ...rest] = args;
  const namesNoHost = typeof port === 'number' && typeof rest[0] !== 'string';
  return Reflect.apply(listen, this, namesNoHost ? [port, '127.0.0.1', ...rest] : args) as Server;
};
