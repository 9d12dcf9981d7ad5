let queue: Promise<unknown> = Promise.resolve();

/** The popup and the background worker share an origin, so one Web Lock keeps their writes apart. */
export function exclusively<T>(work: () => Promise<T>): Promise<T> {
  if ('locks' in navigator) return navigator.locks.request('sparven-device', work);
  const result = queue.then(work);
  queue = result.catch(() => undefined);
  return result;
}
