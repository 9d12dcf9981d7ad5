import { fetchSavedProducts, type SavedProduct } from '@sparven/shared/client/price-watch';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { ButtonLink } from '../../components/button.tsx';
import { Empty } from '../../components/load-states.tsx';
import { Pager } from '../../components/pager.tsx';
import { Panel } from '../../components/panel.tsx';
import { WhenLoaded } from '../../components/when-loaded.tsx';
import { tables } from '../../lib/backend.ts';
import { formatAmount } from '../../lib/format.ts';
import { useUserId } from '../../lib/use-user-id.ts';
import { PriceNews, ProductLink, RemoveButton } from './item-parts.tsx';
import { useTexts } from './texts.ts';
import { useWishlistKey } from './use-wishlist-key.ts';

const PAGE_SIZE = 6;

const minorOf = (amount: number): number => Math.round(amount * 100);

function Row({ row }: { row: SavedProduct }): ReactNode {
  const t = useTexts();
  const { currency, previous_price: previous } = row;
  const money = (amount: number): string => formatAmount({ minor: minorOf(amount), currency });
  return (
    <li className="flex items-center gap-3 py-3">
      <div className="min-w-0 grow">
        <p className="font-semibold">
          <ProductLink name={row.product_name} url={row.product_url} />
        </p>
        <p className="text-muted mt-1 flex flex-wrap items-center gap-x-3 gap-y-1 text-sm">
          <span className="wrap-anywhere">{row.store_name}</span>
          <PriceNews
            price={minorOf(row.discounted_price)}
            previousPrice={previous && minorOf(previous)}
            currency={currency}
            inStock={row.in_stock}
          />
          {row.savings_amount > 0 && <span>{t('item.saved', { amount: money(row.savings_amount) })}</span>}
        </p>
      </div>
      <p className="shrink-0 text-right">
        <span className="font-display block text-lg">{money(row.discounted_price)}</span>
        {row.savings_amount > 0 && <s className="text-muted text-sm">{money(row.original_price)}</s>}
      </p>
      <RemoveButton id={row.id} name={row.product_name} />
    </li>
  );
}

/** The wishlist as the profile shows it. */
export function WishlistPanel(): ReactNode {
  const t = useTexts();
  const userId = useUserId();
  const [page, setPage] = useState(1);
  const query = useQuery({
    queryKey: [...useWishlistKey().key, 'page', page],
    queryFn: () => fetchSavedProducts(tables, userId, { offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  // The last row of the last page has been removed.
  if (page > 1 && !query.isPlaceholderData && query.data?.rows.length === 0) setPage(page - 1);
  const toWatch = (
    <ButtonLink to="/watch" variant="outline" size="sm">
      {t('toWatch')}
    </ButtonLink>
  );
  return (
    <Panel title={t('wishlist')} aside={toWatch}>
      <WhenLoaded query={query} failed={t('failed')} className="h-32">
        {({ rows, total }) => (
          <>
            {total === 0 && <Empty message={t('empty')} />}
            <ul className="divide-line divide-y empty:hidden">
              {rows.map((row) => (
                <Row key={row.id} row={row} />
              ))}
            </ul>
            <Pager page={page} pages={Math.ceil(total / PAGE_SIZE)} onChange={setPage} />
          </>
        )}
      </WhenLoaded>
    </Panel>
  );
}
