import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findAmounts, parseAmount } from './amount.ts';
import { currencyOf } from './currency.ts';

test.each([
  ['1 299,00 kr', 129900],
  ['1\u00a0299,00\u00a0kr', 129900],
  ['1\u2009299 kr', 129900],
  ['1\u202f299:-', 129900],
  ['974:25', 97425],
  ['3032.-', 303200],
  ['179,00 kr.', 17900],
  ['kr 1.299,00', 129900],
  ['kr. 1.299,-', 129900],
  ['SEK 1,299.00', 129900],
  ['1.234,56 €', 123456],
  ['CHF 1’299.50', 129950],
  ['35€99', 3599],
  ['$.75', 75],
  ['1.299 kr', 129900],
  ['19,9 €', 1990],
  ['2 st för 149 kr', 14900],
  ['20 % rabatt', null],
  ['Slut i lager', null],
])('%s', (text, minor) => {
  expect(parseAmount(text)).toBe(minor);
});

test('a minus sign is found on either side of the currency', () => {
  const negative = (text) => findAmounts(text)[0].isNegative;
  expect(['−129 kr', '- 129 kr', '-$5.00', 'kr -129,00', 'SEK −5'].map(negative)).not.toContain(false);
  expect(['129:-', '129 kr'].map(negative)).not.toContain(true);
});

test('a sign goes to the number that it belongs to', () => {
  const signs = (text) => findAmounts(text).map(({ sign }) => sign);
  expect(signs('Antal 2 $10.00')).toEqual([null, '$']);
  expect(signs('100 kr 200 kr')).toEqual(['kr', 'kr']);
  expect(signs('3 kravlösa dagar')).toEqual([null]);
  expect(signs('1 299\nkr\nMoms')).toEqual(['kr']);
});

test('whatever Intl writes is read back', async () => {
  const formats = fc.constantFrom(
    ['sv-SE', 'SEK'],
    ['nb-NO', 'NOK'],
    ['da-DK', 'DKK'],
    ['fi-FI', 'EUR'],
    ['de-DE', 'EUR'],
    ['de-CH', 'CHF'],
    ['fr-FR', 'EUR'],
    ['nl-NL', 'EUR'],
    ['en-GB', 'GBP'],
    ['en-US', 'SEK'],
  );
  const property = fc.property(formats, fc.nat(2_000_000_000), ([locale, currency], minor) => {
    const [amount] = findAmounts(new Intl.NumberFormat(locale, { style: 'currency', currency }).format(minor / 100));
    expect([amount.minor, currencyOf(amount.sign, { language: locale })]).toEqual([minor, currency]);
  });
  await fc.assert(property, { seed: 7, numRuns: 1000 });
});

test('other currencies never count as kronor', () => {
  expect(currencyOf('kr', { language: 'sv' })).toBe('SEK');
  expect(currencyOf('kr', { language: 'en', hostname: 'butik.se' })).toBe('SEK');
  expect(currencyOf('kr', { language: 'da' })).toBe('DKK');
  expect(currencyOf('kr', { language: 'nb' })).toBe('NOK');
  expect(currencyOf('€', { language: 'sv' })).toBe('EUR');
  expect(currencyOf('NOK', { language: 'sv' })).toBe('NOK');
  expect(currencyOf('kr', { language: 'en', hostname: 'shop.com' })).toBeNull();
  expect(currencyOf(null, { language: 'de' })).toBeNull();
});
