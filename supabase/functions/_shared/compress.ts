import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

/** Higher levels cost several times the processor time, of which a hosted function has little. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

function accepts(request: Request, encoding: string): boolean {
  const offers = (request.headers.get('accept-encoding') ?? '').replaceAll(' ', '').split(',');
  return offers.some((offer) => offer.split(';')[0] === encoding && !/;q=0(\.0*)?$/.test(offer));
}

export async function compressedJson(request: Request, value: unknown, init: HeadersInit): Promise<Response> {
  const json = JSON.stringify(value);
  const headers = new Headers(init);
  headers.set('content-type', 'application/json');
  headers.set('vary', 'accept-encoding');
  const encoding = ['br', 'gzip'].find((name) => accepts(request, name));
  if (!encoding) return new Response(json, { headers });

  headers.set('content-encoding', encoding);
  const bytes = await (encoding === 'br' ? promisify(brotliCompress)(json, BROTLI) : promisify(gzip)(json));
  return new Response(new Uint8Array(bytes), { headers });
}
