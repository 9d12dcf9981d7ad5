import type { TableClient } from './tables.ts';

/** A store that has deals or valid codes, with how many of each. */
export interface Brand {
  id: number;
  name: string;
  domain: string | null;
  logoPath: string | null;
  deals: number;
  codes: number;
  premiumCodes: number;
}

export interface BrandPage {
  brands: Brand[];
  /** Matches on all pages together. A page beyond the last says 0. */
  total: number;
}

export interface BrandSearch {
  query?: string;
  offset?: number;
  /** The server gives at most 100. */
  limit: number;
}

export async function searchBrands(
  client: TableClient,
  { query = '', offset = 0, limit }: BrandSearch,
): Promise<BrandPage> {
  const { data } = await client.rpc('search_brands', { _query: query, _offset: offset, _limit: limit }).throwOnError();
  return {
    total: data[0]?.total ?? 0,
    brands: data.map(({ logo_path, premium_codes, total, ...brand }) => ({
      ...brand,
      logoPath: logo_path,
      premiumCodes: premium_codes,
    })),
  };
}
