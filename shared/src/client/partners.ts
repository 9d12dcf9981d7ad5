import type { TableClient } from './tables.ts';

export interface Partner {
  id: number;
  storeId: number | null;
  name: string;
  description: string;
  industry: string;
  founded: number | null;
  website: string;
  logoPath: string | null;
  highlights: string[];
}

export async function fetchPartners(client: TableClient): Promise<Partner[]> {
  const { data } = await client.from('partners').select().order('name').throwOnError();
  return data.map(({ store_id, logo_path, created_at, ...partner }) => ({
    ...partner,
    storeId: store_id,
    logoPath: logo_path,
  }));
}
