import { sendAnonymously, type ApiAddress, type Delivery } from './anonymous.ts';

export interface CodeOutcome {
  /** One of the store's domains, as the catalogue lists it. */
  domain: string;
  code: string;
  outcome: 'worked' | 'failed';
}

/** The server refuses a longer batch, and an empty one. */
export const MAX_OUTCOMES_PER_CALL = 50;

export function sendCodeOutcomes(api: ApiAddress, outcomes: readonly CodeOutcome[]): Promise<Delivery> {
  // Key by key, so that nothing else a caller's objects hold can leave the device.
  const _outcomes = outcomes.map(({ domain, code, outcome }) => ({ domain, code, outcome }));
  return sendAnonymously(api, 'report_outcomes', { _outcomes });
}
