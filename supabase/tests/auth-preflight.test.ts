import { expect, it, onTestFinished } from 'vitest';
import { startTestBackend } from '../testing/test-backend.ts';

// The website is on another origin than the API, so without this no browser can sign up or sign in.
it("allows the headers that supabase-js sends to Auth, as hosted Supabase's gateway does", async () => {
  const backend = await startTestBackend();
  onTestFinished(() => backend.close());
  const wanted = ['apikey', 'authorization', 'content-type', 'x-supabase-api-version'];

  const { headers } = await fetch(`${backend.apiUrl}/auth/v1/token`, {
    method: 'OPTIONS',
    headers: {
      origin: backend.siteUrl,
      'access-control-request-method': 'POST',
      'access-control-request-headers': wanted.join(','),
    },
  });

  const allowed = headers.get('access-control-allow-headers')?.toLowerCase().split(/, ?/);
  expect(allowed, 'local/lite.ts must echo Access-Control-Request-Headers, which Lite omits on /auth/v1').toEqual(
    expect.arrayContaining(wanted),
  );
});
