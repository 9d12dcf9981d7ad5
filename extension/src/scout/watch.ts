// Watches a shop's page for a checkout and for advertised codes.
import { listen, send } from '../messages/bus.ts';
import type { Interest } from '../messages/protocol.ts';
import { looksLikeShop } from './glance.ts';
import { survey } from './survey.ts';
import type { ScoutGlobals } from './wake.ts';

/** The least time between surveys. With codes in hand the offer should be prompt; adverts can wait. */
const REST_MS = { eager: 40, patient: 1500 };
/** Surveys take at most this share of the time on a page that keeps changing. */
const SHARE = 1 / 8;

export function watchShop(): void {
  const globals = globalThis as ScoutGlobals;
  // Both the scout and the worker may ask for a watch.
  if (globals.sparvenIsWatching || !document.body) return;
  globals.sparvenIsWatching = true;

  const reported = new Set<string>();
  let interest: Interest = 'none';
  let [isCalled, isBusy, isStale, restUntil] = [false, false, false, 0];
  let observer: MutationObserver | undefined;

  async function lookAround(): Promise<void> {
    const started = performance.now();
    const { mayBeCheckout, mayBeReceipt, adverts, shadowRoots } = await survey(interest === 'awaits-order');
    const isEager = interest === 'has-codes' || interest === 'awaits-order';
    const texts = adverts.filter((text) => !reported.has(text));
    for (const text of texts) reported.add(text);
    // Adverts go first, so that the first offer counts them.
    if (texts.length > 0) await send('adverts-seen', { texts });
    if ((mayBeCheckout || mayBeReceipt) && isEager && !isCalled) {
      isCalled = true;
      void send('checkout-seen', null);
    }
    const least = isEager && !isCalled ? REST_MS.eager : REST_MS.patient;
    restUntil = performance.now() + Math.max(least, (performance.now() - started) / SHARE);
    observer ??= new MutationObserver(schedule);
    for (const root of [document.body, ...shadowRoots]) {
      observer.observe(root, { subtree: true, childList: true, characterData: true });
    }
  }

  function schedule(): void {
    // Changes are not listened to between a change and the survey that follows it.
    observer?.disconnect();
    isStale = isBusy;
    if (isBusy || interest === 'none') return;
    isBusy = true;
    setTimeout(async () => {
      isStale = false;
      observer?.observe(document.body, { subtree: true, childList: true });
      await lookAround();
      isBusy = false;
      if (isStale) schedule();
    }, restUntil - performance.now());
  }

  async function greet(): Promise<void> {
    interest = (await send('page-opened', { referrer: document.referrer })) ?? 'none';
    if (interest === 'unknown' && !looksLikeShop()) interest = 'none';
    restUntil = 0;
    schedule();
  }

  listen({ 'look-again': () => void greet() });
  void greet();
}
