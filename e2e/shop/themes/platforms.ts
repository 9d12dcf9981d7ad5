// Stand-ins with the shape and behaviour of other shop platforms' code forms.
import { html, type Content } from '../html.ts';
import { CROSS } from '../pages/pictures.ts';
import { row, type Theme, type View } from './theme.ts';

const form = (input: Content, label: Content): Content =>
  html`<form class="entry" method="post" action="/kod" data-async>
    ${input}<button type="submit">${label}</button>
  </form>`;

const collapsed = (title: string, content: Content): Content =>
  html`<div class="link" role="tab" aria-expanded="false" data-toggle><strong>${title}</strong></div>
    <div hidden>${content}</div>`;

const rows = ({ lines }: View, name: (label: string) => string, control?: Content): Content =>
  lines.map(({ label, amount, removeUrl }) =>
    row(
      html`${name(label)} ${control && html`<a href="${removeUrl}" data-send="${removeUrl}">${control}</a>`}`,
      html`-${amount}`,
    ),
  );

/** Most Shopify carts have no code field; codes go through the cart API. */
export const shopifyCart: Theme = {
  switches: { secondCode: 'stack' },
  field: () => html`<div class="shopify-section" id="shopify-section-cart"></div>`,
  applied: (view) => rows(view, (label) => label),
};

export const shopifyCheckout: Theme = {
  switches: { language: 'en', secondCode: 'stack' },
  field: () => {
    const input = html`<input name="reductions" placeholder="Discount code or gift card" />`;
    return html`<div hidden>${form(input, 'Apply')}</div>
      ${form(input, 'Apply')}`;
  },
  applied: ({ lines }) =>
    html`<ul>
        ${lines.map(
          ({ label, removeUrl }) =>
            html`<li>
              <span>${label}</span>
              <button type="button" class="icon" aria-label="Remove ${label}" data-send="${removeUrl}">${CROSS}</button>
            </li>`,
        )}
      </ul>
      ${lines.length > 0 && row('Order discount', '')}
      ${lines.map(({ label, amount }) => row(label, html`− ${amount}`))}`,
};

export const magento: Theme = {
  switches: { language: 'en', secondCode: 'refuse', submit: 'reload' },
  field: ({ lines: [line] }) =>
    collapsed(
      'Apply Discount Code',
      html`<form id="discount-coupon-form" class="entry" method="post" action="${line?.removeUrl ?? '/kod'}">
        <input
          name="code"
          id="coupon_code"
          placeholder="Enter discount code"
          value="${line?.label}"
          ${line && 'disabled'}
        />
        <button class="action ${line ? 'cancel' : 'apply'}">${line ? 'Cancel Coupon' : 'Apply Discount'}</button>
      </form>`,
    ),
  applied: (view) => rows(view, (label) => `Discount (${label})`),
};

export const prestashop: Theme = {
  switches: { language: 'fr', amounts: 'euro', secondCode: 'stack', appliedAs: 'campaign-name' },
  field: ({ words, cart }) =>
    html`<p data-after="${cart.tried.length}"><a href="#promo-code" data-toggle="parent">${words.opener}</a></p>
      <div id="promo-code" hidden>
        ${form(html`<input name="code" class="promo-input" placeholder="${words.code}" />`, 'Ajouter')}
      </div>`,
  applied: (view) =>
    html`<div class="promo-name">${rows(view, (label) => label, html`<i class="material-icons">delete</i>`)}</div>`,
};

export const shopware: Theme = {
  switches: { language: 'de', amounts: 'euro', submit: 'reload' },
  field: () =>
    form(html`<input name="code" aria-label="Gutschein-Code" placeholder="Gutschein-Code eingeben ..." />`, '✓'),
  applied: ({ lines }) =>
    lines.map(
      ({ label, amount, removeUrl }) =>
        html`<div class="row line-item-promotion">
          <span>${label}</span><span>-${amount}</span>
          <form method="post" action="${removeUrl}"><button class="icon" title="Entfernen">${CROSS}</button></form>
        </div>`,
    ),
};

export const opencart: Theme = {
  switches: { language: 'en', submit: 'request-then-reload' },
  field: ({ lines: [line] }) =>
    collapsed(
      'Use Coupon Code',
      html`<div class="entry" data-box>
        <input name="coupon" value="${line?.label}" placeholder="Enter your coupon here" />
        <input type="button" class="button" value="Apply Coupon" data-send="/kod" />
      </div>`,
    ),
  applied: (view) => rows(view, (label) => `Coupon (${label}):`),
};

export const bigcommerce: Theme = {
  switches: { language: 'en', secondCode: 'refuse', errors: 'dialog', field: 'until-applied' },
  field: ({ lines }) =>
    lines.length === 0 &&
    html`<div class="row">
        <strong>Coupon Code:</strong><button type="button" class="link" data-toggle="parent">Add Coupon</button>
      </div>
      <div hidden>
        ${form(html`<input name="code" id="couponcode" placeholder="Enter your coupon code" />`, 'Apply')}
      </div>`,
  applied: (view) => rows(view, (label) => `Coupon (${label})`, 'Remove'),
};

export const salesforce: Theme = {
  switches: { language: 'en', secondCode: 'stack', removal: 'dialog' },
  field: () =>
    html`<label for="couponCode">Enter Promo Code</label
      >${form(html`<input name="code" id="couponCode" />`, 'Submit')}`,
  applied: ({ lines, cart, money }) =>
    html`${lines.map(
      ({ label, removeUrl }) =>
        html`<div class="row coupon-price-adjustment">
          <span>${label} - Applied</span>
          <button type="button" class="icon remove-coupon" data-send="${removeUrl}" data-confirm="dialog">×</button>
        </div>`,
    )}
    ${lines.length > 0 && row('Order Discount', html`- ${money(cart.subtotal + cart.shipping - cart.total)}`)}`,
};
