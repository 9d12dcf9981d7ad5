import type { PlanId } from '../domain/plans.ts';
import type { TableClient } from './tables.ts';

export interface Deal {
  id: number;
  store: string;
  logoPath: string | null;
  title: string;
  description: string;
  discount: string;
  code: string | null;
  affiliateUrl: string;
  shopUrl: string;
  featured: boolean;
  minimumPlan: PlanId;
  /** The last valid day, as an ISO date. */
  expiryDate: string;
}

/** Featured deals first, then a paid plan's, then those that end soonest. The database holds back the expired and higher plans'. */
export async function fetchDeals(
  client: TableClient,
  { limit, storeId }: { limit: number; storeId?: number },
): Promise<Deal[]> {
  const { data } = await client
    .from('deals')
    .select('*, stores(name, logo_path)')
    .match(storeId === undefined ? {} : { store_id: storeId })
    .order('featured', { ascending: false })
    .order('minimum_plan', { ascending: false })
    .order('expires_on')
    .order('id')
    .limit(limit)
    .throwOnError();

  return data.map((row) => ({
    id: row.id,
    store: row.stores.name,
    logoPath: row.stores.logo_path,
    title: row.title,
    description: row.description,
    discount: row.discount,
    code: row.code,
    affiliateUrl: row.affiliate_url,
    shopUrl: row.shop_url,
    featured: row.featured,
    minimumPlan: row.minimum_plan,
    expiryDate: row.expires_on,
  }));
}
