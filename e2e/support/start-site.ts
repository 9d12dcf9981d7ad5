import { rmSync } from 'node:fs';
import type { Backend } from '../../supabase/local/backend.ts';
import { seedLocalData, type Seeded } from '../../supabase/local/seed/index.ts';
import { startTestBackend, temporaryFolder } from '../../supabase/testing/test-backend.ts';
import { importDemoCodes } from '../start/demo-codes.ts';
import { buildWebsite, serveWebsite } from '../start/website.ts';
import { freePort } from './ports.ts';

export interface Site extends Seeded {
  url: string;
  backend: Backend;
  /** The built files. */
  outDir: string;
  close(): Promise<void>;
}

/** The built website and a seeded backend of its own, on free ports. */
export async function startSite(): Promise<Site> {
  const started = new AsyncDisposableStack();
  try {
    const port = await freePort(0, 'the website');
    const url = `http://127.0.0.1:${port}`;
    const outDir = started.adopt(temporaryFolder(), (folder) => rmSync(folder, { recursive: true }));
    // Serving first holds the port while the rest starts.
    started.defer(await serveWebsite(outDir, port));
    const backend = started.adopt(await startTestBackend({ siteUrl: url }), ({ close }) => close());
    await buildWebsite({ ...backend, outDir });
    await importDemoCodes(backend);
    return { url, backend, outDir, ...(await seedLocalData(backend)), close: () => started.disposeAsync() };
  } catch (error) {
    await started.disposeAsync();
    throw error;
  }
}
