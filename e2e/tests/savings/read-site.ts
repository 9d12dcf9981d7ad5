// Reads figures off the Swedish site. Each reads once: use them with expect.poll.
import { expect, type Locator, type Page } from '@playwright/test';
import { toast } from '../../support/site.ts';

/** '1 234,50 kr' is 1234.5, and '25.0%' is 25. */
const toNumber = (text: string): number => Number(text.replace(',', '.').replace(/[^\d.]/g, ''));

async function readCards<Key extends string>(page: Page, labels: Record<Key, string>): Promise<Record<Key, number>> {
  const entries = Object.entries<string>(labels).map(async ([key, label]) => {
    const card = page.getByRole('main').locator('dl > div', { has: page.getByText(label, { exact: true }) });
    return [key, toNumber(await card.locator('dd').innerText())];
  });
  return Object.fromEntries(await Promise.all(entries));
}

export const leaderboard = (page: Page): Locator => page.getByRole('region', { name: 'Topplista' });

export const leaderboardRow = (page: Page, username: string): Locator =>
  leaderboard(page).getByRole('button', { name: username });

export const visibilitySwitch = (page: Page): Locator => leaderboard(page).getByRole('switch');

export interface ProfileFigures extends Record<'total' | 'points' | 'level', number> {
  /** The names of those earned. */
  medals: string[];
  /** Null while the user is hidden. */
  rank: number | null;
}

/** On /profile, which keeps itself up to date. The total is in kronor. */
export async function readProfile(page: Page): Promise<ProfileFigures> {
  const cards = await readCards(page, { total: 'Totalt sparat', points: 'Poäng', level: 'Nivå' });
  const medals = await page.getByRole('region', { name: 'Medaljer' }).getByRole('listitem').allTextContents();
  const position = await page.getByRole('group', { name: 'Din placering' }).innerText();
  const rank = /Plats ([\d\s]+) av/.exec(position)?.[1];
  return {
    ...cards,
    medals: medals.flatMap((text) => /^(.+): upplåst/.exec(text)?.[1] ?? []),
    rank: rank ? toNumber(rank) : null,
  };
}

/** On /earnings, in kronor. A new credit is `pending`, and shows after a reload. */
export function readBalance(page: Page): Promise<Record<'pending' | 'available' | 'onItsWay' | 'paid', number>> {
  return readCards(page, {
    pending: 'Väntar på granskning',
    available: 'Godkänt saldo',
    onItsWay: 'På väg till dig',
    paid: 'Utbetalt',
  });
}

/** On /admin/analytics. The seed has figures for every day but today. */
export function readDashboard(page: Page): Promise<Record<'visits' | 'attempts' | 'rate' | 'clicks', number>> {
  return readCards(page, {
    visits: 'Total Visits',
    attempts: 'Coupon Attempts',
    rate: 'Success Rate',
    clicks: 'Affiliate Clicks',
  });
}

/** Returns when the dashboard shows the new figures. */
export async function runAggregation(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Run Aggregation' }).click();
  await expect(toast(page, 'Aggregation completed')).toContainText('Daily analytics have been processed');
}
