import ipaddr from 'ipaddr.js';
import type { Network } from './network.ts';
import { Unread } from './unread.ts';

const LOCAL_NAME = /^[^.]*\.?$|\.(?:localhost|local|internal|home\.arpa)\.?$/;
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

function isPublic(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

/** The IP address to connect to. Refused unless the page is on the web's own ports and all its addresses are public. */
export async function publicAddressOf(url: URL, resolve: Network['resolve']): Promise<string> {
  const literal = url.hostname.replace(/^\[|\]$/g, '');
  const isLiteral = ipaddr.isValid(literal);
  const isWebPage = /^https?:$/.test(url.protocol) && url.port === '' && url.username + url.password === '';
  if (!isWebPage || (!isLiteral && LOCAL_NAME.test(url.hostname))) throw new Unread('forbiddenAddress');

  const addresses = isLiteral ? [literal] : await resolve(url.hostname).catch(() => []);
  if (!addresses.every(isPublic)) throw new Unread('forbiddenAddress');
  // Not every server can reach IPv6.
  const address = addresses.find((each) => ipaddr.IPv4.isValid(each)) ?? addresses[0];
  if (!address) throw new Unread('unreachable');
  return address;
}
