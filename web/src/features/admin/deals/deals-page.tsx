import { fetchAllDeals, type ManagedDeal } from '@sparven/shared/client/admin/deals';
import type { ReactNode } from 'react';
import { DataTable, type Column } from '../../../components/data-table.tsx';
import { Section } from '../../../components/section.tsx';
import { StatusBadge } from '../../../components/status-badge.tsx';
import { tables } from '../../../lib/backend.ts';
import { useRowEditor } from '../editing/use-row-editor.tsx';
import { Detail } from '../listing/cells.tsx';
import { Filters } from '../listing/filters.tsx';
import { Listing } from '../listing/listing.tsx';
import { useListing } from '../listing/use-listing.ts';
import { WithLogo } from '../logos/logo-tile.tsx';
import { useDealForm } from './deal-form.tsx';
import { useTexts } from './texts.ts';

const TONES = { expired: 'neutral', featured: 'waiting', active: 'good' } as const;

export default function DealsPage(): ReactNode {
  const t = useTexts();
  const listed = useListing(['deals'], (search) => fetchAllDeals(tables, search));
  const { addButton, controls, dialog } = useRowEditor(useDealForm(), listed.data?.rows);

  const columns: Column<ManagedDeal>[] = [
    {
      header: t('deal'),
      cell: (deal) => (
        <WithLogo logo={deal.logo_path}>
          {deal.title}
          <Detail>{deal.store_name}</Detail>
        </WithLogo>
      ),
    },
    {
      header: t('form.discount'),
      cell: ({ discount, code }) => (
        <>
          {discount}
          <Detail>{code && <span className="font-mono">{code}</span>}</Detail>
        </>
      ),
    },
    { header: t('form.expiresOn'), cell: (deal) => <span className="whitespace-nowrap">{deal.expires_on}</span> },
    { header: t('form.plan'), cell: ({ minimum_plan }) => t(`plans.${minimum_plan}`) },
    {
      header: t('status'),
      cell({ is_expired, featured }) {
        const status = is_expired ? 'expired' : featured ? 'featured' : 'active';
        return <StatusBadge tone={TONES[status]}>{t(`statuses.${status}`)}</StatusBadge>;
      },
    },
    controls,
  ];

  return (
    <Section title={t('title')} action={addButton}>
      <Filters search={t('search')} />
      <Listing listed={listed} empty={t('empty')}>
        {(rows) => <DataTable label={t('title')} columns={columns} rows={rows} rowKey={({ id }) => id} />}
      </Listing>
      {dialog}
    </Section>
  );
}
