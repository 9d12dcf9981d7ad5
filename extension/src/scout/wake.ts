// The background worker wakes a sleeping scout through the extension's own globals in the page. Listening for a
// message instead would cost every page the loading of the browser's extension API.
export interface ScoutGlobals {
  sparvenWake?: () => void;
  sparvenIsWatching?: true;
}

/** Is sent to the page as text, so it can use nothing from outside itself. */
export function wakeScout(): void {
  (globalThis as ScoutGlobals).sparvenWake?.();
}
