import { fetchCatalogHead, fetchCatalogPage } from '../../../shared/src/client/catalog.ts';
import { CATALOG_FORMAT, parsePagePath } from '../../../shared/src/domain/catalog-format.ts';
import { visitorClient } from '../_shared/clients.ts';
import { compressedJson } from '../_shared/compress.ts';
import type { FunctionEnv } from '../_shared/handler.ts';

const ANY_ORIGIN = { 'access-control-allow-origin': '*' };
const NEVER_CACHED = { ...ANY_ORIGIN, 'cache-control': 'no-store' };
/** Every device asks for the head each hour, so a CDN may share it for a moment. A browser may not keep it. */
const SHARED_BRIEFLY = { ...ANY_ORIGIN, 'cache-control': 'public, max-age=0, s-maxage=10' };
const CACHED_FOR_A_DAY = { ...ANY_ORIGIN, 'cache-control': 'public, max-age=86400, immutable' };
const PREFLIGHT = { ...ANY_ORIGIN, 'access-control-allow-headers': '*, authorization' };

const refusal = (status: number, message: string): Response =>
  Response.json({ message }, { status, headers: NEVER_CACHED });

async function serve(request: Request, env: FunctionEnv): Promise<Response> {
  const path = new URL(request.url).pathname.replace(/^\/catalog|\/$/g, '');
  const wanted = parsePagePath(path);
  if (path !== '' && !wanted) return refusal(404, 'No such page');

  const client = visitorClient(env);
  const head = await fetchCatalogHead(client);
  if (!wanted) return Response.json({ format: CATALOG_FORMAT, ...head }, { headers: SHARED_BRIEFLY });

  // A page cached under a revision that has not come yet would later be taken for that revision.
  if (wanted.head.epoch !== head.epoch || wanted.head.revision > head.revision) return refusal(404, 'No such revision');
  const page = await fetchCatalogPage(client, wanted.after);
  return compressedJson(request, { format: CATALOG_FORMAT, ...page }, CACHED_FOR_A_DAY);
}

/** The public catalogue. It reads as a visitor whoever asks, so every reply is the same for everyone. */
export async function handler(request: Request, env: FunctionEnv): Promise<Response> {
  if (request.method === 'OPTIONS') return new Response(null, { status: 204, headers: PREFLIGHT });
  if (request.method !== 'GET') return refusal(405, 'Use GET');
  try {
    return await serve(request, env);
  } catch (error) {
    console.error('The catalogue could not be read:', error);
    return refusal(503, 'The catalogue is unavailable');
  }
}
