import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { ROOT, runQuietly } from '../../support/run.ts';

const EXTENSION = path.join(ROOT, 'extension');
const BROWSERS = ['chrome', 'edge', 'firefox', 'safari'];

// One worker, so that the packages are made once.
test.describe.configure({ mode: 'default' });

let folder: string;

test.beforeAll(async () => {
  test.setTimeout(240_000);
  folder = mkdtempSync(path.join(tmpdir(), 'sparven-packages-'));
  const env = { ...process.env, NODE_ENV: 'production', SPARVEN_EXTENSION_DIR: folder };
  await runQuietly(process.execPath, ['packaging/zip.ts'], { cwd: EXTENSION, env });
});
test.afterAll(() => rmSync(folder, { recursive: true }));

const packageFor = (browser: string) =>
  path.join(folder, readdirSync(folder).find((name) => name.endsWith(`-${browser}.zip`)) ?? 'missing');

test('zip leaves four packages, and no build in place of the local one', () => {
  expect(readdirSync(folder).map((name) => /^sparven-[\d.]+-(\w+)\.zip$/.exec(name)?.[1])).toEqual(BROWSERS);
});

for (const browser of BROWSERS) {
  test(`the ${browser} package is complete and asks for no more than it needs`, () => {
    const files = unzipSync(readFileSync(packageFor(browser)));
    const manifest = JSON.parse(strFromU8(files['manifest.json'] as Uint8Array));

    expect(manifest).toMatchObject({
      manifest_version: 3,
      permissions: ['storage', 'alarms', 'scripting', ...(browser === 'safari' ? [] : ['notifications'])],
      content_scripts: [{ js: ['scout.js'], all_frames: true }],
    });
    expect(files['scout.js']?.length).toBeLessThanOrEqual(10_000);
    expect(manifest.web_accessible_resources).toBeUndefined();
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining([
        ...['scout.js', 'engine.js', 'panel.js', 'background.js', 'welcome.html', '_locales/en/messages.json'],
        manifest.action.default_popup,
        ...Object.values(manifest.icons),
      ]),
    );
  });
}

test('web-ext finds no errors in the Firefox package', () => {
  const webExt = path.join(EXTENSION, 'node_modules/web-ext/bin/web-ext.js');
  const args = [webExt, 'lint', '--no-config-discovery', '--output=json', '--source-dir', packageFor('firefox')];
  const { stdout } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
  });
  expect(JSON.parse(stdout).errors).toEqual([]);
});
