import type { FunctionEnv } from '../functions/_shared/handler.ts';
import type { Mailbox } from './mailbox.ts';

export interface Surroundings {
  dataDir: string;
  apiUrl: string;
  siteUrl: string;
  mailbox: Mailbox;
  /** The secrets that were given. A service with its own needs no stand-in. */
  given: FunctionEnv;
}

export interface OutsideServices extends AsyncDisposable {
  /** What points the functions at the stand-ins. */
  env: FunctionEnv;
  /** Undefined for a request that is for none of them. */
  respond(request: Request): Promise<Response> | undefined;
}

/** Stand-ins for the services that a hosted project pays for. */
export async function startOutsideServices(_surroundings: Surroundings): Promise<OutsideServices> {
  return { env: {}, respond: () => undefined, [Symbol.asyncDispose]: async () => {} };
}
