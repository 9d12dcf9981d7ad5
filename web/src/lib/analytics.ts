import type { ComponentProps } from 'react';
import type { SiteEvent } from './analytics-queue.ts';
import { readStored, writeStored } from './browser-storage.ts';
import { useConsent } from './consent.ts';

const VISIT_KEY = 'visit-counted';
const MIDDLE_BUTTON = 1;

const mayCount = (): boolean => useConsent.getState().consent?.analytics === true;

/** Without consent, not even the code that sends is loaded. */
function count(event: SiteEvent): void {
  if (!mayCount()) return;
  import('./analytics-queue.ts').then(({ enqueue }) => enqueue(event, mayCount)).catch(console.warn);
}

/** Once for each tab. */
export function countVisit(): void {
  if (!mayCount() || readStored('sessionStorage', VISIT_KEY)) return;
  writeStored('sessionStorage', VISIT_KEY, 'true');
  count({ kind: 'visits' });
}

/** Props for an advertising link. Only the shop's host name is sent. */
export function countingClicks(shopUrl: string): Pick<ComponentProps<'a'>, 'onClick' | 'onAuxClick'> {
  const onClick = (): void => count({ kind: 'clicks', shopUrl });
  return { onClick, onAuxClick: ({ button }) => button === MIDDLE_BUTTON && onClick() };
}
