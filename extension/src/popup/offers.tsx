import { toProductAddress } from '@sparven/shared/domain/product/address';
import type { Offer } from '@sparven/shared/domain/product/offer';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../ui/use-format.ts';

export function Offers({ offers }: { offers: Offer[] }): ReactElement {
  const { t } = useTranslation('popup');
  const { money, ago } = useFormat();
  if (offers.length === 0) {
    return (
      <p role="status" className="text-muted text-xs">
        {t('watch.noOffers')}
      </p>
    );
  }
  return (
    <ul aria-label={t('watch.offers')} className="divide-line divide-y">
      {offers.map(({ store, url, price, currency, inStock, seenAt }) => (
        <li key={url} className="flex items-center justify-between gap-3 py-1.5">
          <div className="min-w-0">
            <a
              href={toProductAddress(url) ?? undefined}
              target="_blank"
              rel="noreferrer"
              className="block truncate text-sm font-semibold hover:underline"
            >
              {store}
            </a>
            <p className="text-muted text-xs">
              {t('watch.checked', { when: ago(Date.parse(seenAt)) })}
              {inStock === false && ` · ${t('watch.soldOut')}`}
            </p>
          </div>
          <p className="shrink-0 text-sm font-bold">{money({ minor: price, currency })}</p>
        </li>
      ))}
    </ul>
  );
}
