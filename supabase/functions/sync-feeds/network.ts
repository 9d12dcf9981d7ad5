import * as z from 'zod/mini';
import type { FeedName } from '../../../shared/src/client/feeds.ts';
import type { FunctionEnv } from '../_shared/handler.ts';

/** An offer in a network's own words, before any check. */
export interface Offer {
  /** The shop's own address, and never a tracking link. */
  url?: string | null;
  store?: string | null;
  code?: string | null;
  description?: string | null;
  discount?: string | null;
  terms?: string | null;
  starts?: string | null;
  expires?: string | null;
}

export interface Network {
  name: FeedName;
  /** The setting that switches the feed on. */
  tokenSetting: string;
  callsPerMinute: number;
  /** Pages count from 1. */
  request(page: number, env: FunctionEnv): Request;
  /** Throws if the reply as a whole has another shape than expected. */
  readPage(reply: unknown, page: number): { items: unknown[]; isLast: boolean };
  offer: z.ZodMiniType<Offer>;
}

/** A failure whose message is fit for the admin pages: it holds no token, and nothing that the network wrote. */
export class FeedError extends Error {}

export const optionalText = z.nullish(z.string());

export function setting(env: FunctionEnv, name: string, shape = /^[\x21-\x7e]+$/): string {
  const value = env[name]?.trim() ?? '';
  if (!shape.test(value)) throw new FeedError(`The setting ${name} is missing or malformed`);
  return value;
}

export function postJson(url: string, headers: Record<string, string>, body: object): Request {
  return new Request(url, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
}
