import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { pathOnThisSite } from './addresses.ts';

it.each(['/profile', '/admin/coupons?status=pending&page=2', '/#pricing'])('keeps %s', (path) => {
  expect(pathOnThisSite(path)).toBe(path);
});

it.each([
  null,
  '',
  'profile',
  'https://other.example',
  '//other.example',
  '/\\other.example',
  '/\t/other.example',
  '/.//other.example',
  'javascript:alert(1)',
  '//[',
])('refuses %j', (target) => expect(pathOnThisSite(target)).toBeNull());

it('never gives a path that leaves the site', () => {
  const piece = fc.constantFrom('/', '\\', '.', '..', '\t', '\n', '@', ':', '%2f', '?', '#', 'other.example');
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const path = pathOnThisSite(`/${pieces.join('')}`) ?? '/';
      expect(new URL(path, 'https://sparven.example').origin).toBe('https://sparven.example');
    }),
    { seed: 1, numRuns: 2000 },
  );
});
