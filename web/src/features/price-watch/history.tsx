import { fetchPriceHistory } from '@sparven/shared/client/price-watch';
import type { WishlistItem } from '@sparven/shared/client/wishlist';
import type { PriceHistory } from '@sparven/shared/domain/product/history';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { LineChart } from '../../components/line-chart.tsx';
import { WhenLoaded } from '../../components/when-loaded.tsx';
import { tables } from '../../lib/backend.ts';
import { formatAmount, formatDate } from '../../lib/format.ts';
import { TargetForm } from './target-form.tsx';
import { useTexts } from './texts.ts';
import { useWishlistKey } from './use-wishlist-key.ts';

/** In whole units, which gives the axis round numbers, and drawn on to the latest reading. */
function chartPoints({ points }: PriceHistory, { checkedAt, price }: WishlistItem): PriceHistory['points'] {
  const isNewer = Date.parse(checkedAt) > Date.parse(points.at(-1)?.date ?? checkedAt);
  return [...points, ...(isNewer ? [{ date: checkedAt, price }] : [])].map((point) => ({
    ...point,
    price: point.price / 100,
  }));
}

export function History({ item }: { item: WishlistItem }): ReactNode {
  const t = useTexts();
  const query = useQuery({
    queryKey: [...useWishlistKey().key, 'history', item.id, item.checkedAt],
    queryFn: () => fetchPriceHistory(tables, item.id),
  });
  const money = (minor: number): string => formatAmount({ minor, currency: item.currency });
  return (
    <>
      <WhenLoaded query={query} failed={t('history.failed')} className="h-72">
        {(history) => (
          <>
            <dl className="mb-4 flex flex-wrap gap-x-9 gap-y-3">
              {[
                [t('history.low30'), money(history.low30Days)],
                [t('history.low'), money(history.low)],
                [t('history.since'), formatDate(history.since)],
              ].map(([label, value]) => (
                <div key={label}>
                  <dt className="text-muted text-sm">{label}</dt>
                  <dd className="font-display text-xl">{value}</dd>
                </div>
              ))}
            </dl>
            <LineChart
              steps
              fromZero={false}
              label={t('history.chart', { name: item.name })}
              dateLabel={t('history.date')}
              series={[{ key: 'price', label: t('history.price') }]}
              points={chartPoints(history, item)}
              format={(amount) => money(Math.round(amount * 100))}
              className="h-52"
            />
          </>
        )}
      </WhenLoaded>
      <TargetForm item={item} />
    </>
  );
}
