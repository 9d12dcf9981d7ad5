// Records the website's demo video, and the install page's picture, from a real run in a practice shop.
import { mkdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';
import { DEMO_STORES, type DemoStore } from '../shop/demo-stores.ts';
import { findOnPath } from '../support/chromium.ts';
import { watchPanel } from '../support/fixtures.ts';
import { startRig } from '../support/rig.ts';
import { ROOT, runQuietly } from '../support/run.ts';
import { recordTab } from '../support/screencast.ts';

const PUBLIC = path.join(ROOT, 'web/public');
/** Small, so that the text can still be read when the hero shows the video at half this width. */
const VIEW = { width: 1024, height: 576 };
/** The practice shop answers too quickly for a viewer to follow. */
const ANSWER_MS = 500;
const VIDEO = ['-vf', 'fps=25,format=yuv420p', '-an'];
const ENCODINGS = {
  'demo.webm': [...VIDEO, '-c:v', 'libvpx-vp9', '-crf', '32', '-b:v', '0', '-g', '1000', '-cpu-used', '3'],
  'demo.mp4': [...VIDEO, '-c:v', 'libx264', '-crf', '24', '-g', '1000', '-movflags', '+faststart'],
};

/** A recording has no mouse pointer, so a ring shows where the click lands. */
async function showClick(tab: Page, target: Locator): Promise<void> {
  const box = await target.boundingBox();
  if (!box) throw new Error('The start button is not shown.');
  await tab.evaluate(
    async ({ x, y }) => {
      const ring = Object.assign(document.createElement('div'), { popover: 'manual' });
      ring.style.cssText = `inset: ${y - 18}px auto auto ${x - 18}px; width: 36px; height: 36px; padding: 0;
        border: 3px solid #2b1c14; border-radius: 50%; background: #f6b93bcc; pointer-events: none`;
      document.body.append(ring);
      ring.showPopover();
      const steps = [
        { translate: '260px -120px', easing: 'ease-out' },
        { translate: '0 0', scale: 1, offset: 0.7 },
        { scale: 0.6 },
      ];
      await ring.animate(steps, 1300).finished;
      ring.remove();
    },
    { x: box.x + box.width * 0.8, y: box.y + box.height / 2 },
  );
}

async function encode(input: string[], name: string, options: string[]): Promise<void> {
  const file = path.join(PUBLIC, name);
  await runQuietly('ffmpeg', ['-y', ...input, ...options, file]);
  console.log(`Wrote ${path.relative(ROOT, file)}, ${Math.round(statSync(file).size / 1000)} kB`);
}

if (!findOnPath('ffmpeg', 'ffmpeg.exe')) {
  console.error('This command needs ffmpeg on PATH.');
  process.exit(1);
}

await using rig = await startRig();
const shop = await rig.openShop(DEMO_STORES[0] as DemoStore);
shop.beforeAnswer = () => pause(ANSWER_MS);
const tab = await rig.browser.newPage();
await tab.setViewportSize(VIEW);
await tab.goto(rig.shops.urlOf(shop.store.domain));
await tab.evaluate(() => {
  document.documentElement.style.scrollbarWidth = 'none';
  scrollTo(0, (document.querySelector('h1')?.offsetTop ?? 0) - 24);
});
const { start, run } = watchPanel(tab);
await start.click({ trial: true });

const frames = path.join(rig.backend.dataDir, 'frames');
mkdirSync(frames);
const { playlist, lastFrame } = await recordTab(tab, frames, async () => {
  await pause(1200);
  await showClick(tab, start);
  if ((await run()) === 0) throw new Error('The run saved nothing, so there is nothing to show.');
  await pause(3500);
});

for (const [name, options] of Object.entries(ENCODINGS)) await encode(['-f', 'concat', '-i', playlist], name, options);
await encode(['-i', lastFrame], 'demo.webp', ['-quality', '88']);
