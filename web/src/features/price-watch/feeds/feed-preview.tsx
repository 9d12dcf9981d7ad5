import type { ProductFeed } from '@sparven/shared/domain/product-feed/parse';
import type { ReactNode } from 'react';
import { formatAmount, formatNumber } from '../../../lib/format.ts';
import { useFeedTexts } from './texts.ts';

const PRODUCTS_SHOWN = 5;
const PLACES_SHOWN = 10;

export function FeedPreview({
  feed: { products, skipped },
  fileName,
}: {
  feed: ProductFeed;
  fileName: string;
}): ReactNode {
  const t = useFeedTexts();
  const problems = [...new Set(skipped.map(({ problem }) => problem))].map((problem) => ({
    problem,
    places: skipped.filter((row) => row.problem === problem).map(({ place }) => place),
  }));
  return (
    <div role="status" className="bg-sunken mt-4 rounded-xl p-4 wrap-anywhere">
      <p className="font-semibold">
        {t('summary', { fileName, read: formatNumber(products.length), skipped: formatNumber(skipped.length) })}
      </p>
      <ul className="mt-2 text-sm empty:hidden">
        {products.slice(0, PRODUCTS_SHOWN).map(({ gtin, name, price, currency }) => (
          <li key={gtin + currency}>
            {name} · {gtin} · {formatAmount({ minor: price, currency })}
          </li>
        ))}
      </ul>
      <ul className="text-warning mt-2 text-sm empty:hidden">
        {problems.map(({ problem, places }) => (
          <li key={problem}>
            {t(`rows.${problem}`)} {t('places', { places: places.slice(0, PLACES_SHOWN).join(', ') })}
            {places.length > PLACES_SHOWN && ` … (${formatNumber(places.length)})`}
          </li>
        ))}
      </ul>
    </div>
  );
}
