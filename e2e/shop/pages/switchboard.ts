import { html, type Html } from '../html.ts';
import type { Shop } from '../shop.ts';
import { SWITCHES, type Switches } from '../switches.ts';
import { layout } from './layout.ts';

export function switchboardPage(shop: Shop): Html {
  const selects = Object.entries(SWITCHES).map(([name, { label, values }]) => {
    const chosen = shop.cart.switches[name as keyof Switches];
    const options = values.map((value) => html`<option ${value === chosen && 'selected'}>${value}</option>`);
    return html`<label
      >${label}
      <select name="${name}">
        ${options}
      </select></label
    >`;
  });
  const content = html`<h1>Reglage</h1>
    <p>Välj hur kassan ska bete sig. Varukorgen börjar om från början.</p>
    <form class="card switches" method="post" action="/reglage">
      ${selects}<button>Börja om med dessa val</button>
    </form>`;
  return layout(shop, 'Reglage', content);
}
