const OFFSET = new Intl.DateTimeFormat('en', { timeZone: 'Europe/Stockholm', timeZoneName: 'longOffset' });

function offsetAt(instant: number): string {
  return OFFSET.format(instant).slice(-'+01:00'.length);
}

/** '2099-03-31T23:59:59' on a Stockholm clock becomes '2099-03-31T23:59:59+02:00'. */
export function inStockholm(clockTime: string): string {
  const nearby = offsetAt(Date.parse(`${clockTime}Z`));
  return clockTime + offsetAt(Date.parse(clockTime + nearby));
}
