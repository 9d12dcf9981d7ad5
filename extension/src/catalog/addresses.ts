import { LOCAL_API_URL, LOCAL_PUBLISHABLE_KEY, LOCAL_SITE_URL } from '@sparven/shared/domain/local-addresses';

const withoutLastSlash = (url: string): string => url.replace(/\/$/, '');

/** Set when the extension is built. The defaults are what `start` runs. */
const API_URL = withoutLastSlash(import.meta.env.WXT_API_URL || LOCAL_API_URL);
export const SITE_URL = withoutLastSlash(import.meta.env.WXT_SITE_URL || LOCAL_SITE_URL);
const PUBLISHABLE_KEY: string = import.meta.env.WXT_PUBLISHABLE_KEY || LOCAL_PUBLISHABLE_KEY;

export const API = { apiUrl: API_URL, publishableKey: PUBLISHABLE_KEY };

/** A CDN in front of the catalogue function, if there is one. */
export const CATALOG_URL = withoutLastSlash(import.meta.env.WXT_CATALOG_URL || `${API_URL}/functions/v1/catalog`);
