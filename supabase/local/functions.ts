import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { FunctionEnv, Handler } from '../functions/_shared/handler.ts';

export const FUNCTIONS_PATH = '/functions/v1';

/** Runs `handler` from NAME/handler.ts. As when hosted, the path that it sees begins with /NAME. */
export async function serveFunction(request: Request, directory: string, env: FunctionEnv): Promise<Response> {
  const url = new URL(request.url);
  url.pathname = url.pathname.slice(FUNCTIONS_PATH.length);
  const name = /^\/([a-z][a-z0-9-]*)(\/|$)/.exec(url.pathname)?.[1];
  const file = name && path.join(directory, name, 'handler.ts');
  if (!file || !existsSync(file)) {
    return Response.json({ code: 'NOT_FOUND', message: 'Requested function was not found' }, { status: 404 });
  }
  const { handler } = (await import(pathToFileURL(file).href)) as { handler: Handler };
  const { method, headers } = request;
  return handler(new Request(url, { method, headers, body: request.body && (await request.arrayBuffer()) }), env);
}
