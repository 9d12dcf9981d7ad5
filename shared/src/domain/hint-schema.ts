import * as z from 'zod/mini';
import type { StoreHint } from './hint.ts';

export const MAX_SELECTOR_LENGTH = 300;

const selector = z.optional(z.string().check(z.minLength(1), z.maxLength(MAX_SELECTOR_LENGTH)));

/** The database checks the same, in `is_store_hint`. Keys from a later version are dropped. */
export const storeHintSchema: z.ZodMiniType<StoreHint> = z.object({
  off: z.optional(z.boolean()),
  opener: selector,
  field: selector,
  apply: selector,
  total: selector,
  applied: selector,
  remove: selector,
});
