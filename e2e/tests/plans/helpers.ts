import { expect, type Locator, type Page } from '@playwright/test';
import type { PlanId } from '@sparven/shared/domain/plans';
import type { TestUser } from '../../../supabase/testing/clients.ts';
import { userOnPlan } from '../../../supabase/testing/plans.ts';
import { DEMO_STORES } from '../../shop/demo-stores.ts';
import type { Listing } from '../../shop/listings.ts';
import { startShop } from '../../shop/server.ts';
import { startSignedIn, test as siteTest } from '../../support/site.ts';
import type { Site } from '../../support/start-site.ts';

/** Fjällboden's jacket, on a shop server of the test's own. */
export const test = siteTest.extend<{ jacket: { url: string; listing: Listing } }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async jacket({}, use) {
    const shops = await startShop({ port: 0 });
    const [store] = DEMO_STORES;
    const listing = store && shops.add(store).listings[0];
    if (!listing) throw new Error('The first practice shop has no products');
    await use({ url: shops.urlOf(store.domain, listing.path), listing });
    await shops.close();
  },
});

/** A new user who is signed in, and has had any welcome. */
export async function arriveOn(page: Page, site: Site, plan: PlanId): Promise<TestUser> {
  const user = await userOnPlan(site.backend, plan);
  await user.client
    .from('profiles')
    .update({ seen_premium_welcome: plan !== 'basic' })
    .eq('user_id', user.id);
  await startSignedIn(page, site, user);
  return user;
}

export async function addByAddress(page: Page, url: string): Promise<void> {
  await page.getByLabel('Produktsidans adress').fill(url);
  await page.getByRole('button', { name: 'Bevaka priset' }).click();
}

/** Clicks a button that opens a test payment page, and returns that tab. */
export async function paymentTab(button: Locator): Promise<Page> {
  const opened = button.page().context().waitForEvent('page');
  await button.click();
  const tab = await opened;
  await expect(tab.getByRole('heading', { level: 1 })).toHaveText('Testbetalning');
  return tab;
}

export const region = (page: Page, name: string): Locator => page.getByRole('region', { name, exact: true });
