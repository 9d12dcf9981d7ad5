import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_NAME_LENGTH } from './facts.ts';
import { readProduct } from './read-product.ts';

const SEEDED = { seed: 20_261_225, numRuns: 500 };

const escape = (text) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const script = (data) =>
  `<script type="application/ld+json">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;
const kronor = (minor) => (minor / 100).toFixed(2);

const WRITERS = {
  'JSON-LD': ({ name, price, currency }) =>
    script({ '@type': 'Product', name, offers: { '@type': 'Offer', price: kronor(price), priceCurrency: currency } }),
  microdata: ({ name, price, currency }) =>
    `<div itemscope itemtype="https://schema.org/Product"><h1 itemprop="name">${escape(name)}</h1>
      <p itemprop="offers" itemscope itemtype="https://schema.org/Offer"><meta itemprop="price" content="${kronor(price)}">
      <meta itemprop="priceCurrency" content="${currency}"></p></div>`,
  'Open Graph': ({ name, price, currency }) =>
    `<meta property="og:type" content="product"><meta property="og:title" content="${escape(name)}">
      <meta property="product:price:amount" content="${kronor(price)}">
      <meta property="product:price:currency" content="${currency}">`,
};

const products = fc.record({
  name: fc
    .array(fc.constantFrom('Termos', 'Åäö', '0,7 l', '"XL"', '<', '100 kr', '50%', '🧥', '&'), {
      minLength: 1,
      maxLength: 6,
    })
    .map((words) => words.join(' ')),
  price: fc.integer({ min: 1, max: 99_999_999 }),
  currency: fc.constantFrom('SEK', 'EUR', 'NOK'),
});

test.each(Object.entries(WRITERS))(
  'a product written as %s is read back, whatever else is on the page',
  async (_, write) => {
    const clutter = fc.nat(9999).map((amount) => `<p>Fri frakt över ${amount} kr</p><s>${amount},00 kr</s>`);
    await fc.assert(
      fc.property(products, clutter, (product, other) => {
        expect(readProduct(other + write(product) + other)).toMatchObject(product);
      }),
      SEEDED,
    );
  },
);

function expectSound(html) {
  const product = readProduct(html);
  if (product === null) return;
  expect(Number.isSafeInteger(product.price) && product.price > 0, `price ${product.price}`).toBe(true);
  expect(product.name?.length ?? 0).toBeLessThanOrEqual(MAX_NAME_LENGTH);
  expect(product.gtin ?? '00000000').toMatch(/^\d{8,14}$/);
}

test('any values in JSON-LD give a sound product or none', async () => {
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.double(), fc.stringMatching(/^-?\d{1,25}([.,]\d{1,4})?$/));
  const offer = fc.record(
    { price: value, lowPrice: value, priceCurrency: value, availability: value },
    { requiredKeys: [] },
  );
  const data = fc.record({ name: value, gtin: value, offers: fc.oneof(offer, fc.array(offer), value) });
  await fc.assert(
    fc.property(data, (product) => expectSound(script({ '@type': 'Product', ...product }))),
    { ...SEEDED, numRuns: 3000 },
  );
});

test('a page that is cut off anywhere gives its own price or none', async () => {
  const pages = fc.tuple(products, fc.constantFrom(WRITERS['JSON-LD'], WRITERS['Open Graph']), fc.nat());
  await fc.assert(
    fc.property(pages, ([product, write, at]) => {
      const html = write(product);
      expect([undefined, product.price]).toContain(readProduct(html.slice(0, at % html.length))?.price);
    }),
    SEEDED,
  );
});
