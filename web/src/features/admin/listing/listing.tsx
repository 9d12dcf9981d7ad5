import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Empty } from '../../../components/load-states.tsx';
import { Pager } from '../../../components/pager.tsx';
import { formatNumber } from '../../../lib/format.ts';
import { useAdminTexts } from '../texts.ts';
import { useParameter } from './address-state.ts';
import { Loaded } from './loaded.tsx';
import type { Listed } from './use-listing.ts';

interface ListingProps<Row> {
  listed: Listed<Row>;
  empty: string;
  children: (rows: Row[]) => ReactNode;
}

export function Listing<Row>({ listed, empty, children }: ListingProps<Row>): ReactNode {
  const t = useAdminTexts();
  const [, setPage] = useParameter('page');
  return (
    <Loaded query={listed}>
      {({ rows, total, query, page, pages }) => (
        <div aria-busy={listed.isPlaceholderData || undefined}>
          <p aria-live="polite" className={clsx('text-muted mb-3 text-sm', total === 0 && 'sr-only')}>
            {t('list.found', { count: total, amount: formatNumber(total) })}
          </p>
          {total === 0 ? <Empty message={query ? t('list.noMatch', { query }) : empty} /> : children(rows)}
          <Pager page={page} pages={pages} onChange={(next) => setPage(String(next))} />
        </div>
      )}
    </Loaded>
  );
}
