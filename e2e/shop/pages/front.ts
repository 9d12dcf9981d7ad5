import { AMOUNT_FORMATS } from '../amounts.ts';
import { html, type Html } from '../html.ts';
import type { Shop } from '../shop.ts';
import { layout } from './layout.ts';
import { picture } from './pictures.ts';

export function frontPage(shop: Shop): Html {
  const money = AMOUNT_FORMATS[shop.cart.switches.amounts];
  const products = shop.listings.map(
    (product) =>
      html`<article class="card">
        ${picture(product.picture)}
        <h2><a href="${product.path}">${product.name}</a></h2>
        <p>${money(product.price)}</p>
      </article>`,
  );
  const content = html`<h1>${shop.store.tagline}</h1>
    <div class="products">${products}</div>
    <a class="button pay" href="/kassa">Till kassan</a>`;
  return layout(shop, 'Välkommen', content, { isFront: true });
}

export function receiptPage(shop: Shop): Html {
  const content = html`<h1>Tack för din beställning!</h1>
    <p>Det här var en övning: inget har köpts. <a href="/reglage">Börja om</a></p>`;
  return layout(shop, 'Tack', content);
}
