// What must be true of a build that goes to real shoppers.
import { parse } from 'tldts';
import { LOCAL_PUBLISHABLE_KEY } from './local-addresses.ts';
import { PRODUCT, type ProductConfig } from './product-config.ts';

type Env = Record<string, string | undefined>;

const RESERVED_FOR_EXAMPLES = /(?:^|\.)example\.(?:com|net|org)$/;

/** False for IP addresses, .localhost, .example, .test and the like. */
function isPublicHost(hostname: string): boolean {
  const { isIcann, domain } = parse(hostname);
  return isIcann === true && domain !== null && !RESERVED_FOR_EXAMPLES.test(hostname);
}

function addressProblem(name: string, address: string | undefined): string[] {
  const url = address && URL.canParse(address) ? new URL(address) : null;
  if (url?.protocol === 'https:' && isPublicHost(url.hostname)) return [];
  return [`${name} must be a public https address, and is ${address || 'not set'}`];
}

function keyProblem(name: string, key: string | undefined): string[] {
  if (key === LOCAL_PUBLISHABLE_KEY) return [`${name} is the local backend's key`];
  // Never echoed: a secret key may have been pasted in by mistake.
  return /^sb_publishable_[\w-]{20,}$/.test(key ?? '') ? [] : [`${name} must be the project's sb_publishable_ key`];
}

function companyProblems({ company, emails, repositoryUrl }: ProductConfig): string[] {
  const placeholders = Object.entries(emails).filter(([, address]) => !isPublicHost(address.replace(/.*@/, '')));
  const unset = Object.entries(company).filter(([, detail]) => !detail);
  return [
    ...unset.map(([name]) => `company.${name} in product-config.ts is not set`),
    ...placeholders.map(([name, address]) => `emails.${name} in product-config.ts is the placeholder ${address}`),
    ...addressProblem('repositoryUrl in product-config.ts', repositoryUrl),
  ];
}

/** `prefix` is that of the build's variables: the extension's or the website's. */
export function releaseProblems(prefix: 'WXT' | 'VITE', env: Env, product = PRODUCT): string[] {
  const addresses = ['API_URL', 'SITE_URL', ...(env[`${prefix}_CATALOG_URL`] ? ['CATALOG_URL'] : [])];
  return [
    ...addresses.flatMap((name) => addressProblem(`${prefix}_${name}`, env[`${prefix}_${name}`])),
    ...keyProblem(`${prefix}_PUBLISHABLE_KEY`, env[`${prefix}_PUBLISHABLE_KEY`]),
    ...companyProblems(product),
  ];
}
