import { fetchOwnCredits, type Credit } from '@sparven/shared/client/earnings';
import type { ReactNode } from 'react';
import { Badge } from '../../components/badge.tsx';
import type { Column } from '../../components/data-table.tsx';
import { tables } from '../../lib/backend.ts';
import { formatOre } from '../../lib/format.ts';
import { PagedTable } from './paged-table.tsx';
import { useTexts } from './texts.ts';
import { TwoLines } from './two-lines.tsx';

const TONES = { pending: 'neutral', approved: 'success', rejected: 'brand' } as const;

export function CreditHistory({ userId }: { userId: string }): ReactNode {
  const t = useTexts();
  const columns: Column<Credit>[] = [
    { header: t('credits.code'), cell: ({ code, store_name }) => <TwoLines first={code} second={store_name} /> },
    { header: t('credits.day'), cell: ({ day }) => day },
    {
      header: t('credits.status'),
      cell: ({ status }) => <Badge tone={TONES[status]}>{t(`credits.statuses.${status}`)}</Badge>,
    },
    { header: t('credits.share'), kind: 'number', cell: ({ share_percent }) => `${share_percent}\u00a0%` },
    { header: t('credits.amount'), kind: 'number', cell: ({ amount_ore }) => formatOre(amount_ore) },
  ];
  return (
    <PagedTable
      queryKey={['credits', userId]}
      fetchPage={(range) => fetchOwnCredits(tables, range)}
      size={8}
      texts={{ label: t('credits.title'), empty: t('credits.empty'), failed: t('credits.failed') }}
      columns={columns}
    />
  );
}
