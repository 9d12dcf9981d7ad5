// The source archive that Mozilla's reviewers build the Firefox package from.
import { globSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { strToU8, zipSync } from 'fflate';

const WORKSPACE = path.resolve(import.meta.dirname, '../..');

/** The other packages' manifests are there because the lockfile names them. */
const INCLUDED = [
  '{LICENSE,package.json,pnpm-lock.yaml,pnpm-workspace.yaml,tsconfig.base.json}',
  '{extension,shared,web,supabase,e2e}/package.json',
  '{extension,shared}/tsconfig.json',
  'extension/wxt.config.ts',
  'extension/{src,public,packaging}/**',
  'shared/src/**',
];

const README = `# Building Sparven for Firefox

With Node 20 or later:

    npx -y pnpm install --frozen-lockfile
    npx -y pnpm --filter @sparven/extension build --browser firefox

The result is in extension/.output/firefox-mv3. extension/.env holds the public addresses that it is built for.
`;

export function sourceArchive(env: NodeJS.ProcessEnv): Uint8Array {
  const files = globSync(INCLUDED, { cwd: WORKSPACE }).filter((file) => statSync(path.join(WORKSPACE, file)).isFile());
  const settings = Object.entries(env).filter(([name, value]) => name.startsWith('WXT_') && value);
  return zipSync({
    ...Object.fromEntries(
      files.sort().map((file) => [file.replaceAll(path.sep, '/'), readFileSync(path.join(WORKSPACE, file))]),
    ),
    'extension/.env': strToU8(settings.map(([name, value]) => `${name}=${value}\n`).join('')),
    'README.md': strToU8(README),
  });
}
