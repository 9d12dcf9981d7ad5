/** Aborts at Ctrl+C or a request to stop, so that a command can clean up instead of dying at once. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  // A terminal and the package manager both pass on one Ctrl+C, so the listeners stay for the second.
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => stop.abort());
  return stop.signal;
}

export function untilAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => (signal.aborted ? resolve() : signal.addEventListener('abort', () => resolve())));
}
