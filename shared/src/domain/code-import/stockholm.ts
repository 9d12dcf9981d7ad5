const OFFSET = new Intl.DateTimeFormat('en', { timeZone: 'Europe/Stockholm', timeZoneName: 'longOffset' });

function offsetAt(instant: number): string {
  return OFFSET.format(instant).slice(-'+01:00'.length);
}

/** '2099-03-31T23:59:59' on a Stockholm clock becomes '2099-03-31T23:59:59+02:00'. */
export function inStockholm(clockTime: string): string {
  const nearby = offsetAt(Date.parse(`${clockTime}Z`));
  return clockTime + offsetAt(Date.parse(clockTime + nearby));
}

/** What a Stockholm clock shows at an instant, as '2099-03-31T23:59:59'. */
export function stockholmClock(instant: number): string {
  const hoursAhead = Number(offsetAt(instant).slice(0, 3));
  return new Date(instant + hoursAhead * 3_600_000).toISOString().slice(0, 19);
}
