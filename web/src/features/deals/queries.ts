import { searchBrands, type BrandPage, type BrandSearch } from '@sparven/shared/client/brands';
import { fetchDeals, type Deal } from '@sparven/shared/client/deals';
import { fetchPartners, type Partner } from '@sparven/shared/client/partners';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { tables, useSession } from '../../lib/backend.ts';

const DEALS_ON_LANDING_PAGE = 6;
const DEALS_FOR_ONE_STORE = 50;

/** The reply depends on the viewer's plan, so it is kept under their id. */
const useViewer = (): string | undefined => useSession(({ session }) => session?.user.id);

export function useTopDeals(): UseQueryResult<Deal[]> {
  return useQuery({
    queryKey: ['deals', useViewer()],
    placeholderData: keepPreviousData,
    queryFn: () => fetchDeals(tables, { limit: DEALS_ON_LANDING_PAGE }),
  });
}

/** A partner that is no store has no id, and no deals. */
export function useStoreDeals(storeId: number | null): UseQueryResult<Deal[]> {
  return useQuery({
    queryKey: ['deals', useViewer(), storeId],
    queryFn: () => (storeId === null ? [] : fetchDeals(tables, { storeId, limit: DEALS_FOR_ONE_STORE })),
  });
}

export function useBrands(search: BrandSearch): UseQueryResult<BrandPage> {
  return useQuery({
    queryKey: ['brands', useViewer(), search],
    queryFn: () => searchBrands(tables, search),
    placeholderData: keepPreviousData,
  });
}

export function usePartners(): UseQueryResult<Partner[]> {
  return useQuery({ queryKey: ['partners'], queryFn: () => fetchPartners(tables) });
}
