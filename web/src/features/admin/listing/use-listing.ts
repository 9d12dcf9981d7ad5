import type { Page, Search } from '@sparven/shared/client/admin/call';
import type { UseQueryResult } from '@tanstack/react-query';
import { useParameter, useSearchText } from './address-state.ts';
import { useAdminQuery } from './use-admin-query.ts';

const PAGE_SIZE = 25;

export type Listed<Row> = UseQueryResult<Page<Row> & { query: string; page: number; pages: number }>;

/** The page of rows that the address asks for, or the last one when there are no longer that many. */
export function useListing<Row>(
  key: readonly unknown[],
  fetchPage: (search: Search) => Promise<Page<Row>>,
): Listed<Row> {
  const query = useSearchText();
  const wanted = Number(/^[1-9]\d{0,5}$/.exec(useParameter('page')[0]) ?? 1);

  async function load(page: number): Promise<NonNullable<Listed<Row>['data']>> {
    const found = await fetchPage({ query, offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE });
    const pages = Math.max(Math.ceil(found.total / PAGE_SIZE), 1);
    return page > pages ? load(pages) : { ...found, query, page, pages };
  }
  return useAdminQuery([...key, query, wanted], () => load(wanted));
}
