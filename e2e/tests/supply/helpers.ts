import type { Locator, Page } from '@playwright/test';
import { importCodes, type CodeToImport } from '@sparven/shared/client/code-imports';
import { serviceClient, signedInAdmin, signedInUser, type TestUser } from '../../../supabase/testing/clients.ts';
import { publishedCodes } from '../../../supabase/testing/supply.ts';
import { startSignedIn, test as base } from '../../support/site.ts';

interface Fixtures {
  /** A page where the seeded admin is signed in. */
  adminPage: Page;
  user: TestUser;
  /** A second admin, who works through the API. */
  colleague: TestUser;
  catalog: { add: (codes: CodeToImport[]) => Promise<unknown>; codesAt: (domain: string) => Promise<string[]> };
}

export const test = base.extend<Fixtures>({
  async adminPage({ page, site, admin }, use) {
    await startSignedIn(page, site, admin);
    await use(page);
  },
  async user({ site: { backend } }, use) {
    const user = await signedInUser(backend);
    await use(user);
    await backend.sql('delete from auth.users where id = $1', [user.id]);
  },
  async colleague({ site: { backend } }, use) {
    const colleague = await signedInAdmin(backend);
    await use(colleague);
    await backend.sql('delete from auth.users where id = $1', [colleague.id]);
  },
  // The site is shared with other tests, so stores that a test makes are taken away again.
  async catalog({ site: { backend } }, use) {
    const [before] = await backend.sql('select max(id) from stores');
    await use({
      add: (codes) => importCodes(serviceClient(backend), codes),
      codesAt: (domain) => publishedCodes(backend, domain),
    });
    await backend.sql('delete from stores where id > $1', [before?.max]);
  },
});

export const button = (within: Page | Locator, name: string): Locator =>
  within.getByRole('button', { name, exact: true });

export const row = (page: Page, text: string): Locator => page.getByRole('row').filter({ hasText: text });

export async function fill(within: Page | Locator, values: Record<string, string>): Promise<void> {
  for (const [label, text] of Object.entries(values))
    await within.getByLabel(label, { exact: true }).and(within.locator('input, textarea')).fill(text);
}
