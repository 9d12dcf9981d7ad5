const SOME_SITE = 'https://site.invalid';

/** The path, query and anchor of `target`, or null if a browser would leave the site by following it. */
export function pathOnThisSite(target: string | null): string | null {
  if (!target?.startsWith('/')) return null;
  const url = parse(target, SOME_SITE);
  // '/.//host' stays on the site, but tidies into '//host', which does not.
  if (url?.origin !== SOME_SITE || url.pathname.startsWith('//')) return null;
  return url.pathname + url.search + url.hash;
}

function parse(address: string, base: string): URL | null {
  try {
    return new URL(address, base);
  } catch {
    return null;
  }
}
