import type { Wishlist } from '@sparven/shared/client/wishlist';
import { useId, useState, type ReactNode } from 'react';
import { Empty } from '../../components/load-states.tsx';
import { Pager } from '../../components/pager.tsx';
import { ItemCard } from './item-card.tsx';
import { useTexts } from './texts.ts';

const PAGE_SIZE = 20;

export function ItemList({ wishlist: { items, limit, plan } }: { wishlist: Wishlist }): ReactNode {
  const t = useTexts();
  const id = useId();
  const [wanted, setWanted] = useState(1);
  const pages = Math.max(Math.ceil(items.length / PAGE_SIZE), 1);
  const page = Math.min(wanted, pages);
  return (
    <section aria-labelledby={id}>
      <div className="mb-4 flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 id={id} className="font-display text-2xl">
          {t('wishlist')}
        </h2>
        <p className="text-muted">
          {limit === null ? t('count', { count: items.length }) : t('countOf', { held: items.length, limit })}
        </p>
      </div>
      {items.length === 0 && <Empty message={t('empty')} />}
      <div className="grid grid-cols-1 gap-4">
        {items.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((item) => (
          <ItemCard key={item.id} item={item} plan={plan} />
        ))}
      </div>
      <Pager page={page} pages={pages} onChange={setWanted} />
    </section>
  );
}
