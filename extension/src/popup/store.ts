import { create } from 'zustand';
import { catalogStatus, syncCatalog, type CatalogStatus } from '../catalog/index.ts';
import { pausedSites, readSavings, type Savings } from '../device/index.ts';
import { send } from '../messages/bus.ts';
import { readCurrentShop, type Shop } from './current-shop.ts';

export type Section = 'shop' | 'search' | 'savings' | 'settings';

interface PopupState {
  section: Section;
  isLoaded: boolean;
  hasFailed: boolean;
  isSyncing: boolean;
  /** Null when the tab shows something that cannot be a shop. */
  shop: Shop | null;
  savings: Savings;
  paused: string[];
  catalog: CatalogStatus;
}

const NO_CATALOG: CatalogStatus = { stores: 0, codes: 0, error: 'storage' };

export const usePopup = create<PopupState>(() => ({
  section: 'shop',
  isLoaded: false,
  hasFailed: false,
  isSyncing: false,
  shop: null,
  savings: { history: [], totals: [] },
  paused: [],
  catalog: NO_CATALOG,
}));

export function showSection(section: Section): void {
  usePopup.setState({ section });
}

export async function load(): Promise<void> {
  try {
    const [shop, savings, paused, catalog] = await Promise.all([
      readCurrentShop(),
      readSavings(),
      pausedSites(),
      catalogStatus().catch(() => NO_CATALOG),
    ]);
    usePopup.setState({ shop, savings, paused, catalog, isLoaded: true, hasFailed: false });
  } catch {
    usePopup.setState({ isLoaded: true, hasFailed: true });
  }
}

/** Makes a change on the device, then brings the popup and the tab up to date. Undefined when it failed. */
export async function change<T>(write: () => Promise<T>): Promise<T | undefined> {
  try {
    const outcome = await write();
    const { shop } = usePopup.getState();
    if (shop) void send('shop-changed', { tabId: shop.tabId });
    await load();
    return outcome;
  } catch {
    usePopup.setState({ hasFailed: true });
    return undefined;
  }
}

export async function refreshCatalog(): Promise<void> {
  usePopup.setState({ isSyncing: true });
  await change(syncCatalog);
  usePopup.setState({ isSyncing: false });
}
