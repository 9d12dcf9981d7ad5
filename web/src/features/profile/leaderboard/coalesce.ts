export const QUIET_MS = 1000;
export const LONGEST_WAIT_MS = 5000;

/** Turns a burst of calls into one, when it has gone quiet. A burst that never ends still gets one now and then. */
export function coalesce(run: () => void, signal: AbortSignal): () => void {
  let quiet: ReturnType<typeof setTimeout> | undefined;
  let deadline: typeof quiet;

  function reset(): void {
    clearTimeout(quiet);
    clearTimeout(deadline);
    deadline = undefined;
  }
  function fire(): void {
    reset();
    run();
  }
  signal.addEventListener('abort', reset);

  return () => {
    if (signal.aborted) return;
    clearTimeout(quiet);
    quiet = setTimeout(fire, QUIET_MS);
    deadline ??= setTimeout(fire, LONGEST_WAIT_MS);
  };
}
