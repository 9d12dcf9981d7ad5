import { afterAll, expect, it } from 'vitest';
import { startTestBackend } from '../testing/test-backend.ts';

const backend = await startTestBackend();
afterAll(() => backend.close());

const HEADERS = ['apikey', 'authorization', 'content-type', 'x-supabase-api-version'];

// The website is on another origin than the API, so a browser asks before each of these. Hosted Supabase's gateway
// answers. Lite allows no headers on /auth/v1, and says 404 about a database function that has required arguments.
it.each(['/auth/v1/token', '/rest/v1/rpc/has_role'])("answers a browser's preflight for %s", async (path) => {
  const { ok, headers } = await fetch(backend.apiUrl + path, {
    method: 'OPTIONS',
    headers: {
      origin: backend.siteUrl,
      'access-control-request-method': 'POST',
      'access-control-request-headers': HEADERS.join(','),
    },
  });

  const allowed = headers.get('access-control-allow-headers')?.toLowerCase().split(/, ?/);
  expect({ ok, allowed }, 'local/lite.ts must answer preflights itself').toEqual({
    ok: true,
    allowed: expect.arrayContaining(HEADERS),
  });
});

it("lets another origin read Auth's replies", async () => {
  const { headers } = await fetch(`${backend.apiUrl}/auth/v1/user`, {
    headers: { origin: backend.siteUrl, apikey: backend.publishableKey },
  });
  expect(headers.get('access-control-allow-origin'), 'local/lite.ts must add this header to replies').toBeOneOf([
    '*',
    backend.siteUrl,
  ]);
});
