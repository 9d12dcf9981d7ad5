import { fetchFigures, type MeasuredFigures } from '@sparven/shared/client/figures';
import { PRODUCT } from '@sparven/shared/domain/product-config';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { tables } from './backend.ts';

/** What the database counts. Asks for nothing while the site is set to show the owner's stated figures. */
export function useMeasuredFigures(source = PRODUCT.figures): UseQueryResult<MeasuredFigures> {
  return useQuery({
    queryKey: ['figures'],
    queryFn: () => fetchFigures(tables),
    enabled: source === 'measured',
  });
}
