import type { StoreHint } from '@sparven/shared/domain/hint';

export const SELECTORS = ['opener', 'field', 'apply', 'total', 'applied', 'remove'] as const;

export type HintValues = Required<StoreHint>;

export function hintValuesOf(hint?: StoreHint | null): HintValues {
  return { off: false, opener: '', field: '', apply: '', total: '', applied: '', remove: '', ...hint };
}

/** Only what is filled in, so that a store with nothing filled in has no hint. */
export function toHint(values: HintValues): StoreHint {
  const selectors = SELECTORS.map((name) => [name, values[name].trim()]).filter(([, selector]) => selector);
  return { ...Object.fromEntries(selectors), ...(values.off && { off: true }) };
}
