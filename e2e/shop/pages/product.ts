import { AMOUNT_FORMATS } from '../amounts.ts';
import { html, Html } from '../html.ts';
import type { Listing } from '../listings.ts';
import type { Shop } from '../shop.ts';
import { layout } from './layout.ts';
import { picture } from './pictures.ts';

function productData({ name, gtin, price, inStock }: Listing): Html {
  const availability = `https://schema.org/${inStock ? 'InStock' : 'OutOfStock'}`;
  const offers = { '@type': 'Offer', price: price / 100, priceCurrency: 'SEK', availability };
  const json = JSON.stringify({ '@context': 'https://schema.org', '@type': 'Product', name, gtin13: gtin, offers });
  return new Html(`<script type="application/ld+json">${json.replaceAll('<', '\\u003c')}</script>`);
}

export function productPage(shop: Shop, listing: Listing): Html {
  if (listing.isBroken) return layout(shop, 'Strax tillbaka', html`<h1>Vi bygger om. Frakt från 49 kr.</h1>`);
  const content = html`${productData(listing)}
    <h1>${listing.name}</h1>
    <div class="products">
      <article class="card">
        ${picture(listing.picture)}
        <h2>${AMOUNT_FORMATS[shop.cart.switches.amounts](listing.price)}</h2>
        <p>${listing.inStock ? 'I lager' : 'Slut i lager'}</p>
      </article>
      <form class="card" method="post">
        <h2>Öva på prisbevakning</h2>
        <label>Nytt pris i kronor <input name="pris" type="number" min="1" step="0.01" required /></label>
        <button class="button">Ändra priset</button>
      </form>
    </div>`;
  return layout(shop, listing.name, content);
}
