// Draws the website's social card and home-screen icon from the mark, the fonts and the home page's title.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { PRODUCT } from '@sparven/shared/domain/product-config';
import { PAGES } from '../../web/src/app/page-meta.ts';
import { findChromium, LOOPBACK_ONLY } from '../support/chromium.ts';
import { ROOT } from '../support/run.ts';

const read = (file: string, encoding: BufferEncoding = 'utf8'): string => readFileSync(path.join(ROOT, file), encoding);
const font = (name: string, file: string): string =>
  `@font-face { font-family: ${name}; src: url(data:font/woff2;base64,${read(`web/node_modules/${file}`, 'base64')}) }`;

const mark = read('shared/src/brand/mark.svg');
const palette = read('shared/src/brand/tokens.css').match(/--color-(spruce|honey|cream|lichen): #\w+;/g) ?? [];
const STYLE = `
  ${font('Display', '@fontsource/young-serif/files/young-serif-latin-400-normal.woff2')}
  ${font('Text', '@fontsource-variable/familjen-grotesk/files/familjen-grotesk-latin-wght-normal.woff2')}
  body { ${palette.join('')} margin: 0; height: 100vh; display: grid }
  svg { display: block }
  .card { display: grid; grid-template-columns: 1fr 360px; gap: 48px; align-items: center; padding: 0 90px;
    background: var(--color-spruce); color: var(--color-cream); font: 34px Text }
  .card svg { rotate: 4deg }
  .name { color: var(--color-honey); font: 52px Display }
  h1 { margin: 20px 0 32px; font: 80px/1.08 Display }
  .claims { color: var(--color-lichen) }`;

const IMAGES = {
  'social-card.png': {
    size: { width: 1200, height: 630 },
    html: `<div class="card"><div><div class="name">${PRODUCT.name}</div><h1>${PAGES[0]?.sv[0]}</h1>
      <div class="claims">Gratis · Öppen källkod · Privat</div></div>${mark}</div>`,
  },
  // iOS rounds the corners itself, and paints transparent ones black.
  'apple-touch-icon.png': {
    size: { width: 180, height: 180 },
    html: `<div style="background: var(--color-honey)">${mark}</div>`,
  },
};

await using browser = await chromium.launch({ executablePath: findChromium(), args: LOOPBACK_ONLY });
for (const [name, { size, html }] of Object.entries(IMAGES)) {
  const page = await browser.newPage({ viewport: size });
  await page.setContent(`<!doctype html><style>${STYLE}</style>${html}`);
  await page.screenshot({ path: path.join(ROOT, 'web/public', name) });
  console.log(`Wrote web/public/${name}`);
}
