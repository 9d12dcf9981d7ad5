import { html, type Html } from './html.ts';
import type { Switches } from './switches.ts';

const grouped = (minor: number, separator: string): string =>
  String(Math.floor(minor / 100)).replace(/\B(?=(\d{3})+$)/g, separator);
const ore = (minor: number): string => String(minor % 100).padStart(2, '0');

export const AMOUNT_FORMATS: Record<Switches['amounts'], (minor: number) => Html> = {
  kr: (minor) => html`${grouped(minor, '\u00a0')},${ore(minor)}&nbsp;kr`,
  colon: (minor) => html`${grouped(minor, '\u202f')}:${minor % 100 ? ore(minor) : '-'}`,
  dash: (minor) => html`${grouped(minor, '')}.${minor % 100 ? ore(minor) : '-'}`,
  prefix: (minor) => html`kr ${grouped(minor, '.')},${ore(minor)}`,
  sek: (minor) => html`SEK ${grouped(minor, ',')}.${ore(minor)}`,
  euro: (minor) => html`${grouped(minor, '.')},${ore(minor)} €`,
  raised: (minor) => html`<span>${grouped(minor, '\u2009')}</span><span class="up">${ore(minor)}</span> kr`,
};
