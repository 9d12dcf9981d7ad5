import { toProductAddress } from '@sparven/shared/domain/product/address';
import type { Product } from '@sparven/shared/domain/product/facts';
import { readProduct } from '@sparven/shared/domain/product/read-product';
import { siteOf } from '@sparven/shared/domain/site';
import { ANONYMOUS } from '../catalog/fetch-json.ts';
import { readBody } from '../catalog/read-body.ts';

const TIMEOUT_MS = 20_000;
const MAX_PAGE_BYTES = 5_000_000;

/** A no-break space that is decoded wrongly would cut a price in two. */
function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Reads a product's page without cookies. Null for any failure, and for a redirect to another shop or a front page. */
export async function fetchProduct(address: string): Promise<Product | null> {
  const site = toProductAddress(address) && siteOf(new URL(address).hostname);
  if (!site) return null;
  try {
    const reply = await fetch(address, { ...ANONYMOUS, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const { hostname, pathname } = new URL(reply.url);
    const isElsewhere = reply.redirected && (siteOf(hostname) !== site || pathname === '/');
    const bytes = reply.ok && reply.body && !isElsewhere ? await readBody(reply.body, MAX_PAGE_BYTES) : null;
    return bytes && readProduct(decode(bytes));
  } catch {
    return null;
  }
}
