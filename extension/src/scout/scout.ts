// The one script that runs on every page. On a page that is no shop it takes one glance and goes to sleep.
import { looksLikeShop } from './glance.ts';
import type { ScoutGlobals } from './wake.ts';
import { watchShop } from './watch.ts';

const MIN_FRAME_WIDTH = 100;

export function scout(): void {
  const globals = globalThis as ScoutGlobals;
  if (!document.body) return;
  // Only the worker knows whose frame this is.
  if (window !== top) return innerWidth < MIN_FRAME_WIDTH ? undefined : watchShop();
  globals.sparvenWake = (isKnownShop) => {
    if (!isKnownShop && !looksLikeShop()) return;
    globals.sparvenWake = undefined;
    watchShop();
  };
  globals.sparvenWake(globals.sparvenIsKnownShop ?? false);
}
