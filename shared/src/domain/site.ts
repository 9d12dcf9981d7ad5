import { parse } from 'tldts';

export const MAX_DOMAIN_LENGTH = 253;

/** Hosts that give each customer a subdomain and that the public suffix list lacks. */
const SHARED_HOSTS = new Set([
  'localhost',
  'bigcartel.com',
  'company.site',
  'jimdosite.com',
  'mybigcommerce.com',
  'mycashflow.fi',
  'myshopline.com',
  'myshoptet.com',
  'mystore.no',
  'quickbutik.com',
  'shoplightspeed.com',
  'squarespace.com',
  'starwebserver.se',
  'storenvy.com',
  'sumupstore.com',
  'webshopapp.com',
  'weebly.com',
  'wordpress.com',
]);

const HOSTNAME = /^(?:[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?\.)+[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?$/;

const canonical = (hostname: string): string => hostname.toLowerCase().replace(/\.$/, '');

/** The host and each of its parents: a.b.se, b.se, se. */
function lineage(host: string): string[] {
  return host.split('.').map((_, index, labels) => labels.slice(index).join('.'));
}

/** The registrable domain, or null for an IP address, a public suffix or a shared host's own name. */
export function siteOf(hostname: string): string | null {
  const host = canonical(hostname);
  const names = lineage(host);
  const shared = names.findIndex((name) => SHARED_HOSTS.has(name));
  if (shared >= 0) return names[shared - 1] ?? null;
  return parse(host, { allowPrivateDomains: true }).domain;
}

/** The domains under which a store could be listed for this host, the most specific first. */
export function domainsMatching(hostname: string): string[] {
  const site = siteOf(hostname);
  if (site === null) return [];
  const names = lineage(canonical(hostname));
  return names.slice(0, names.indexOf(site) + 1);
}

/** A domain or a whole address as the catalogue lists it: lower case, punycode, no www. Null if it names no shop. */
export function toStoreDomain(text: string): string | null {
  const host = hostnameIn(text.replace(/\p{Cf}/gu, '').trim());
  if (host === null || host.length > MAX_DOMAIN_LENGTH || !HOSTNAME.test(host)) return null;
  const domain = host.replace(/^www\.(?=.+\.)/, '');
  return siteOf(domain) === null ? null : domain;
}

function hostnameIn(address: string): string | null {
  try {
    const url = new URL(/^https?:\/\//i.test(address) ? address : `https://${address}`);
    return url.username === '' ? canonical(url.hostname) : null;
  } catch {
    return null;
  }
}
