import { expect, test } from 'vitest';
import { LOCAL_PUBLISHABLE_KEY } from './local-addresses.ts';
import { PRODUCT } from './product-config.ts';
import { releaseProblems } from './release.ts';

const ENV = {
  WXT_API_URL: 'https://abcdefghijklmnopqrst.supabase.co',
  WXT_SITE_URL: 'https://www.firman.se',
  WXT_PUBLISHABLE_KEY: `sb_publishable_${'a'.repeat(31)}`,
};
const address = 'hej@firman.se';
const COMPANY = {
  ...PRODUCT,
  company: { ...PRODUCT.company, registrationNumber: '000000-0000', postalAddress: 'Gatan 1, Staden' },
  emails: { team: address, business: address, privacy: address, codes: address },
  repositoryUrl: 'https://kod.firman.se/sparven',
};

test('public addresses, a real key and real company details pass', () => {
  expect(releaseProblems('WXT', ENV, COMPANY)).toEqual([]);
});

test.each([
  ['WXT_API_URL', undefined],
  ['WXT_API_URL', 'http://www.firman.se'],
  ['WXT_API_URL', 'https://127.0.0.1:54321'],
  ['WXT_SITE_URL', 'https://sparven.localhost'],
  ['WXT_SITE_URL', 'https://www.example.com'],
  ['WXT_CATALOG_URL', 'https://cdn.sparven.test'],
  ['WXT_PUBLISHABLE_KEY', LOCAL_PUBLISHABLE_KEY],
  ['WXT_PUBLISHABLE_KEY', ''],
])('%s may not be %s', (name, value) => {
  expect(releaseProblems('WXT', { ...ENV, [name]: value }, COMPANY)).toEqual([expect.stringContaining(name)]);
});

test('a secret key is refused, and not printed', () => {
  const problems = releaseProblems('WXT', { ...ENV, WXT_PUBLISHABLE_KEY: `sb_secret_${'b'.repeat(31)}` }, COMPANY);
  expect(problems).toEqual([expect.not.stringContaining('bbb')]);
});

test('each placeholder in the company’s details is named', () => {
  const emails = { ...COMPANY.emails, privacy: 'a@sparven.example' };
  const company = { ...COMPANY.company, postalAddress: null };
  const problems = releaseProblems('WXT', ENV, {
    ...COMPANY,
    company,
    emails,
    repositoryUrl: 'https://git.sparven.example',
  });
  expect(problems).toEqual([
    expect.stringContaining('company.postalAddress'),
    expect.stringContaining('emails.privacy'),
    expect.stringContaining('repositoryUrl'),
  ]);
});
