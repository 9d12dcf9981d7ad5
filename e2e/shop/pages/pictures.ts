import { html, Html } from '../html.ts';

// Classes a, b and c are the shop's dark, middle and light tones.
const DRAWINGS = {
  jacket:
    '<path class="b" d="M37 24 19 34 10 72l12 3 8-26v36h40V49l8 26 12-3-9-38-18-10z"/><path class="a" d="M37 25q0-15 13-15t13 15L50 37z"/><path class="a" d="M49 35h2v50h-2zM34 62h10v3H34zm22 0h10v3H56z"/><path class="c" d="M43 24q7-12 14 0l-7 7z"/>',
  flask:
    '<rect class="b" x="35" y="30" width="30" height="58" rx="7"/><path class="a" d="M37 30V18q0-6 6-6h14q6 0 6 6v12z"/><path class="c" d="M35 31h30v4H35zm5 12h3v36h-3z"/>',
  coffee:
    '<path class="b" d="M30 22h40l5 64H25z"/><path class="a" d="M29 13h42v10H29z"/><circle class="c" cx="50" cy="55" r="15"/><ellipse class="a" cx="50" cy="55" rx="6" ry="9" transform="rotate(25 50 55)"/>',
  book: '<rect class="b" x="26" y="14" width="50" height="70" rx="3"/><path class="a" d="M26 14h7v70h-7z"/><path class="c" d="M41 28h27v4H41zm4 8h19v3H45z"/><circle class="a" cx="54" cy="60" r="10"/>',
  helmet:
    '<path class="b" d="M12 58q2-34 40-34t38 32q-40-6-78 2z"/><path class="c" d="m33 36 9-4 3 12-10 2zm19-6h9l3 13H53z"/><path class="a" d="m36 55 15 22 15-23h-4L51 71 40 55z"/>',
  cushion:
    '<path class="b" d="M17 19q33 8 66 0-8 31 0 62-33-8-66 0 8-31 0-62z"/><path class="c" d="M21 40h58v4H21zm0 16h58v4H21z"/><path class="a" d="M21 48h58v4H21z"/>',
  headphones:
    '<path class="a" d="M20 58V48a30 30 0 0 1 60 0v10h-6V48a24 24 0 0 0-48 0v10z"/><rect class="b" x="15" y="52" width="20" height="32" rx="9"/><rect class="b" x="65" y="52" width="20" height="32" rx="9"/>',
};

export type Picture = keyof typeof DRAWINGS;

export function picture(name: Picture): Html {
  return html`<svg class="picture" viewBox="0 0 100 100" aria-hidden="true">${new Html(DRAWINGS[name])}</svg>`;
}

export const CROSS = new Html(
  '<svg width="14" height="14" viewBox="0 0 14 14" aria-hidden="true"><path d="m2 2 10 10M12 2 2 12" stroke="currentColor" stroke-width="2"/></svg>',
);
