import { ADVERTISED_CODE } from '../cart.ts';
import { html, type Content, type Html } from '../html.ts';
import type { Shop } from '../shop.ts';
import { WORDS } from '../words.ts';

export function bare({ cart, store }: Shop, title: string, body: Content): Html {
  return html`<!doctype html>
    <html lang="${cart.switches.language}" style="--hue: ${store.hue}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} – ${store.name}</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="/shop.css" />
        <script type="module" src="/shop.js"></script>
      </head>
      <body data-switches="${JSON.stringify(cart.switches)}">
        ${body}
      </body>
    </html>`;
}

export function layout(shop: Shop, title: string, content: Content, { isFront = false } = {}): Html {
  const { switches, items } = shop.cart;
  const words = WORDS[switches.language];
  const advertises = switches.advertised === 'banner' || (isFront && switches.advertised === 'front-page');
  return bare(
    shop,
    title,
    html`<p class="banner">
        ${advertises ? words.advert.replace('#', ADVERTISED_CODE) : 'Fri retur i 60 dagar på köp över 2 500 kr'}
      </p>
      <header>
        <a class="brand" href="/">${shop.store.name}</a>
        <nav><a href="/reglage">Reglage</a> <a href="/kassa">Varukorg (${items.length})</a></nav>
      </header>
      <main>${content}</main>
      <footer>${shop.store.name} är en påhittad övningsbutik för Sparven. Här säljs ingenting.</footer>`,
  );
}
