import type { Browser } from '@sparven/shared/domain/product-config';

export const BROWSER_NAMES: Record<Browser, string> = {
  chrome: 'Chrome',
  firefox: 'Firefox',
  safari: 'Safari',
  edge: 'Edge',
};

/** In this order, because Edge also claims to be Chrome, and Chrome to be Safari. */
const SIGNS: [Browser, RegExp][] = [
  ['edge', /Edg(A|iOS)?\//],
  ['firefox', /(Firefox|FxiOS)\//],
  ['chrome', /(Chrome|Chromium|CriOS)\//],
  ['safari', /Safari\//],
];

export function recogniseBrowser(userAgent: string): Browser | undefined {
  return SIGNS.find(([, sign]) => sign.test(userAgent))?.[0];
}

export function isPhone(userAgent: string): boolean {
  return /Android|iPhone|Mobile/.test(userAgent);
}
