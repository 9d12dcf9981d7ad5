import { CONTROL } from '../page/controls.ts';
import { PANEL_TAG } from '../page/dom.ts';
import type { Ending } from '../run/view.ts';

const CHOICE = 'select, [type="radio"], [type="checkbox"], [type="number"]';

/** Calls back when the shopper uses the page, which ends the trying: two hands on one cart get in each other's way. */
export function watchShopper(onTouch: (ending: Ending) => void, signal: AbortSignal): void {
  const hear = (event: Event): void => {
    const path = event.composedPath().filter((each) => each instanceof Element);
    if (!event.isTrusted || path.some(({ localName }) => localName === PANEL_TAG)) return;
    // A new quantity or delivery changes the total, so earlier totals no longer compare.
    if (event.type === 'input') onTouch(path[0]?.matches(CHOICE) ? 'cart-changed' : 'stopped');
    else if (path.some((element) => element.matches(CONTROL))) onTouch('stopped');
  };
  for (const type of ['input', 'click']) addEventListener(type, hear, { capture: true, signal });
}
