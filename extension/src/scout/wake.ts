// The background worker wakes a sleeping scout through the extension's own globals in the page. Listening for a
// message instead would cost every page the loading of the browser's extension API.
export interface ScoutGlobals {
  sparvenWake?: (isKnownShop: boolean) => void;
  /** Set in case the call comes before the scout does. */
  sparvenIsKnownShop?: boolean;
}

/** Is sent to the page as text, so it can use nothing from outside itself. */
export function wakeScout(isKnownShop: boolean): void {
  const globals = globalThis as ScoutGlobals;
  globals.sparvenIsKnownShop = isKnownShop;
  globals.sparvenWake?.(isKnownShop);
}
