// Which shop a page belongs to.
import { siteOf } from '@sparven/shared/domain/site';
import { findStore } from '../catalog/index.ts';
import { readTab, updateTab } from './tabs.ts';

/** Providers whose pages and frames serve as other shops' checkouts. */
const CHECKOUT_PROVIDERS = new Set(
  `shopify.com shop.app klarna.com kustom.co svea.com qliro.com walley.se walleypay.com collector.se avarda.com
   dibspayment.eu dintero.com briqpay.com vipps.no paytrail.com stripe.com paddle.com global-e.com`.split(/\s+/),
);
const CHECKOUT_HOST = /^(?:checkout|checkouts|kassa|kasse|pay|payment|betala|secure)\d*[.-]/;

export function hostnameOf(address: string | undefined): string | null {
  try {
    const { protocol, hostname } = new URL(address ?? '');
    return protocol.startsWith('http') && siteOf(hostname) ? hostname : null;
  } catch {
    return null;
  }
}

function hostsCheckouts(hostname: string): boolean {
  const site = siteOf(hostname) ?? '';
  return CHECKOUT_PROVIDERS.has(site) || (hostname !== site && CHECKOUT_HOST.test(hostname));
}

/** Adverts and other strangers' frames get no codes. */
export function isTrustedFrame(frameAddress: string | undefined, tabAddress: string | undefined): boolean {
  const [frame, tab] = [hostnameOf(frameAddress), hostnameOf(tabAddress)];
  return frame !== null && tab !== null && (siteOf(frame) === siteOf(tab) || hostsCheckouts(frame));
}

/** Notes that a shop has handed the tab over to a checkout on another site. */
export async function noteArrival(tabId: number, hostname: string, referrer: string): Promise<void> {
  const previous = hostnameOf(referrer);
  const { handOver } = await readTab(tabId);
  // A checkout may reload, or pass the shopper on to a second provider.
  const from = handOver && handOver.to === previous ? handOver.from : previous;
  const isHandOver =
    from !== null && siteOf(from) !== siteOf(hostname) && hostsCheckouts(hostname) && !hostsCheckouts(from);
  if (isHandOver && !(await findStore(hostname))) await updateTab(tabId, { handOver: { from, to: hostname } });
  else if (handOver?.to !== hostname || previous === null) await updateTab(tabId, { handOver: undefined });
}

/** The host name of the shop that the tab is in. */
export async function shopHostname(tabId: number, tabAddress: string | undefined): Promise<string | null> {
  const hostname = hostnameOf(tabAddress);
  const { handOver } = await readTab(tabId);
  return handOver?.to === hostname ? handOver.from : hostname;
}
