// Markup as component frameworks emit it: no labels, no form, and class names that mean nothing.
import { html } from '../html.ts';
import { removeControl, reveal } from './own.ts';
import { row, vatOf, type Theme } from './theme.ts';

export const generated: Theme = {
  field: (view) =>
    reveal(
      view,
      html`<div>
        <div>${view.words.code}</div>
        <div class="entry" data-box>
          <div><input id=":r7:" /></div>
          <button type="button" data-send="/kod" disabled><span>${view.words.apply}</span></button>
        </div>
      </div>`,
    ),
  applied: (view) =>
    view.lines.map((line) =>
      row(html`<span>${view.words.discount}(${line.label})</span> ${removeControl(view, line)}`, line.amount),
    ),
  message: ({ reply }) =>
    reply && html`<div style="color: ${reply.outcome === 'accepted' ? '#15803d' : '#b91c1c'}">${reply.text}</div>`,
  total: (view) =>
    html`<div class="row">
      <div><b>${view.words.total}</b><br /><small>${view.words.vat} ${vatOf(view)}</small></div>
      <b data-sum>${view.money(view.cart.total)}</b>
    </div>`,
};
