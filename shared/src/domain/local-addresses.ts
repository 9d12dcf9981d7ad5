/** Where `start` runs things. Builds use these unless they are given other addresses. */
export const LOCAL_API_PORT = 54321;
export const LOCAL_SITE_PORT = 5173;
export const LOCAL_API_URL = `http://127.0.0.1:${LOCAL_API_PORT}`;
export const LOCAL_SITE_URL = `http://127.0.0.1:${LOCAL_SITE_PORT}`;
export const LOCAL_PUBLISHABLE_KEY = 'sb_publishable_sparven_local';
