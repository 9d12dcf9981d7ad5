import { unsubscribeAlerts } from '../../../shared/src/client/mail-preferences.ts';
import { visitorClient } from '../_shared/clients.ts';
import type { FunctionEnv } from '../_shared/handler.ts';
import { siteAddress } from '../_shared/site-address.ts';

/** A mail program's own unsubscribe button (RFC 8058). A GET changes nothing, since scanners follow links. */
export async function handler(request: Request, env: FunctionEnv): Promise<Response> {
  const token = new URL(request.url).searchParams.get('token') ?? '';
  if (request.method !== 'POST')
    return Response.redirect(siteAddress(env, `/unsubscribe?token=${encodeURIComponent(token)}`), 303);
  return new Response(null, { status: (await unsubscribeAlerts(visitorClient(env), token)) ? 204 : 404 });
}
