import { describe, expect, it } from 'vitest';
import { domainsMatching, siteOf, toStoreDomain } from './site.ts';

describe('siteOf', () => {
  it.each([
    ['www.butik.se', 'butik.se'],
    ['Checkout.Butik.SE.', 'butik.se'],
    ['shop.example.co.uk', 'example.co.uk'],
    ['anna.myshopify.com', 'anna.myshopify.com'],
    ['kassa.anna.quickbutik.com', 'anna.quickbutik.com'],
    ['fjallboden.localhost', 'fjallboden.localhost'],
    ['pay.fjallboden.localhost', 'fjallboden.localhost'],
  ])('%s belongs to %s', (hostname, site) => {
    expect(siteOf(hostname)).toBe(site);
  });

  it.each(['', 'localhost', '127.0.0.1', '[::1]', 'co.uk', 'myshopify.com', 'quickbutik.com'])(
    '"%s" is no site',
    (hostname) => {
      expect(siteOf(hostname)).toBeNull();
    },
  );
});

describe('domainsMatching', () => {
  it('goes from the host up to its site', () => {
    expect(domainsMatching('pay.outlet.butik.se')).toEqual(['pay.outlet.butik.se', 'outlet.butik.se', 'butik.se']);
  });

  it.each(['minbutik.se', 'butik.se.example.com', 'butik-se.com', 'butik.com'])('%s is not butik.se', (hostname) => {
    expect(domainsMatching(hostname)).not.toContain('butik.se');
  });

  it('never reaches a shared host', () => {
    expect(domainsMatching('bo.myshopify.com')).toEqual(['bo.myshopify.com']);
    expect(domainsMatching('bo.mybigcommerce.com')).toEqual(['bo.mybigcommerce.com']);
  });
});

describe('toStoreDomain', () => {
  it.each([
    [' HTTPS://www.Butik.se/rea?x=1 ', 'butik.se'],
    ['www.butik.se/', 'butik.se'],
    ['outlet.butik.se', 'outlet.butik.se'],
    ['räksmörgås.se', 'xn--rksmrgs-5wao1o.se'],
    ['fjallboden.localhost:5174', 'fjallboden.localhost'],
  ])('reads "%s" as %s', (text, domain) => {
    expect(toStoreDomain(text)).toBe(domain);
  });

  it.each(['', 'Butiken', 'min butik.se', 'info@butik.se', 'www.myshopify.com', '10.0.0.1', 'ftp://butik.se', 'a..se'])(
    'refuses "%s"',
    (text) => {
      expect(toStoreDomain(text)).toBeNull();
    },
  );
});
