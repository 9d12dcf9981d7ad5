import { comparePrices, type Offer } from '@sparven/shared/client/comparison';
import type { WishlistItem } from '@sparven/shared/client/wishlist';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Age } from '../../components/age.tsx';
import { ExternalLink } from '../../components/external-link.tsx';
import { StatusBadge } from '../../components/status-badge.tsx';
import { WhenLoaded } from '../../components/when-loaded.tsx';
import { tables } from '../../lib/backend.ts';
import { formatAmount } from '../../lib/format.ts';
import { useTexts } from './texts.ts';
import { useWishlistKey } from './use-wishlist-key.ts';

function OfferRow({
  offer: { store, name, url, price, currency, inStock, seenAt, source },
}: {
  offer: Offer;
}): ReactNode {
  const t = useTexts();
  return (
    <li className="flex items-center justify-between gap-4 py-3 first:pt-0">
      <div className="min-w-0 wrap-anywhere">
        <ExternalLink href={url} className="link mr-1 inline-block">
          {store}
        </ExternalLink>{' '}
        {name} {inStock === false && <StatusBadge tone="bad">{t('item.soldOut')}</StatusBadge>}
        <p className="text-muted text-sm">
          {t('item.checked')} <Age at={seenAt} /> · {t(`compare.${source}`)}
        </p>
      </div>
      <p className="font-display shrink-0 text-xl">{formatAmount({ minor: price, currency })}</p>
    </li>
  );
}

function Offers({ gtin, store }: { gtin: string; store: string }): ReactNode {
  const t = useTexts();
  const query = useQuery({
    queryKey: [...useWishlistKey().key, 'comparison', gtin],
    queryFn: () => comparePrices(tables, gtin),
    staleTime: 0,
  });
  return (
    <WhenLoaded query={query} failed={t('compare.failed')} className="h-32">
      {(offers) =>
        offers.every((offer) => offer.store === store) ? (
          <p>{t('compare.none')}</p>
        ) : (
          <>
            <ul className="divide-line divide-y">
              {offers.map((offer) => (
                <OfferRow key={offer.url + offer.currency} offer={offer} />
              ))}
            </ul>
            <p className="text-muted mt-1 text-sm">{t('compare.note', { gtin })}</p>
          </>
        )
      }
    </WhenLoaded>
  );
}

export function Comparison({ item: { gtin, store } }: { item: WishlistItem }): ReactNode {
  const t = useTexts();
  return gtin ? <Offers gtin={gtin} store={store} /> : <p>{t('compare.noGtin')}</p>;
}
