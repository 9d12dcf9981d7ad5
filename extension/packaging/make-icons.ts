// Draws the toolbar and store icons from the brand's mark. The PNG files are committed.
import { readFileSync, writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';

const SIZES = [16, 32, 48, 96, 128];

const mark = readFileSync(new URL(import.meta.resolve('@sparven/shared/brand/mark.svg')));
for (const size of SIZES) {
  const png = new Resvg(mark, { fitTo: { mode: 'width', value: size } }).render().asPng();
  writeFileSync(new URL(`../public/icon/${size}.png`, import.meta.url), png);
}
