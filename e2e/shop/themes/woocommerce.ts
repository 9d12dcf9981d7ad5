// Stand-ins with the shape and behaviour of WooCommerce's three coupon forms.
import { html } from '../html.ts';
import { CROSS } from '../pages/pictures.ts';
import { vatOf, type Theme } from './theme.ts';

const classic: Omit<Theme, 'field'> = {
  switches: { secondCode: 'stack', submit: 'request-chain', appliedAs: 'lower-case' },
  applied: ({ lines, words }) =>
    html`<table class="shop_table">
      ${lines.map(
        ({ label, amount, removeUrl }) =>
          html`<tr class="cart-discount coupon-${label}">
            <th>${words.code}: ${label}</th>
            <td>
              -${amount}
              <a href="${removeUrl}" class="woocommerce-remove-coupon" data-send="${removeUrl}">[${words.remove}]</a>
            </td>
          </tr>`,
      )}
    </table>`,
  message: ({ reply }) =>
    reply &&
    html`<div role="alert" class="woocommerce-${reply.outcome === 'accepted' ? 'message' : 'error'}">
      ${reply.text}
    </div>`,
  total: (view) =>
    html`<table class="shop_table">
      <tr class="order-total">
        <th>Totalt</th>
        <td>
          <strong data-sum>${view.money(view.cart.total)}</strong> <small>(inkluderar ${vatOf(view)} moms)</small>
        </td>
      </tr>
    </table>`,
};

export const woocommerceCart: Theme = {
  ...classic,
  field: ({ words }) =>
    html`<form class="woocommerce-cart-form" method="post" action="/kod" data-async>
      <input type="number" name="cart[qty]" value="1" aria-label="Antal" data-other />
      <div class="coupon entry">
        <label for="coupon_code" class="screen-reader-text">${words.code}:</label>
        <input type="text" name="code" id="coupon_code" placeholder="${words.code}" />
        <button type="submit" name="apply_coupon">Använd rabattkod</button>
      </div>
      <button type="submit" name="update_cart" formaction="/annat">Uppdatera varukorg</button>
    </form>`,
};

export const woocommerceCheckout: Theme = {
  ...classic,
  field: ({ words, cart }) =>
    html`<div class="woocommerce-info">
        ${words.opener} <a href="#" class="showcoupon" data-toggle="parent">Klicka här för att ange din kod</a>
      </div>
      <form
        class="checkout_coupon entry"
        method="post"
        action="/kod"
        data-async
        data-after="${cart.applied.join()}"
        hidden
      >
        <p><input type="text" name="code" id="coupon_code" placeholder="${words.code}" /></p>
        <p><button type="submit" name="apply_coupon">Använd rabattkod</button></p>
      </form>`,
};

export const woocommerceBlocks: Theme = {
  switches: { secondCode: 'stack', appliedAs: 'lower-case', errors: 'lingering' },
  field: ({ cart }) =>
    html`<div class="wc-block-components-totals-coupon" data-after="${cart.applied.join()}">
      <div role="button" tabindex="0" aria-expanded="false" data-mount>Lägg till rabattkoder</div>
      <template>
        <form class="entry" method="post" action="/kod" data-async data-box>
          <div>
            <input type="text" name="code" id="wc-block-components-totals-coupon__input-0" aria-label="Ange kod" />
          </div>
          <button type="submit" disabled>Använd</button>
        </form>
      </template>
    </div>`,
  applied: ({ lines, words, money, cart }) =>
    lines.length > 0 &&
    html`<div class="wc-block-components-totals-discount">
      <div class="row">
        <span>${words.discount}</span>
        <span>-${money(cart.applied.reduce((sum, code) => sum + cart.discount(code), 0))}</span>
      </div>
      <ul>
        ${lines.map(
          ({ label, removeUrl }) =>
            html`<li class="wc-block-components-chip">
              <span aria-hidden="true">${label}</span><span class="screen-reader-text">${words.code}: ${label}</span>
              <button type="button" class="icon" aria-label="Ta bort rabattkod ”${label}”" data-send="${removeUrl}">
                ${CROSS}
              </button>
            </li>`,
        )}
      </ul>
    </div>`,
  total: ({ money, cart }) =>
    html`<div class="row total"><span>Uppskattad totalsumma</span><span data-sum>${money(cart.total)}</span></div>`,
};
