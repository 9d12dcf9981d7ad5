import { fetchAllPartners, type ManagedPartner } from '@sparven/shared/client/admin/partners';
import type { ReactNode } from 'react';
import { DataTable, type Column } from '../../../components/data-table.tsx';
import { Section } from '../../../components/section.tsx';
import { tables } from '../../../lib/backend.ts';
import { useRowEditor } from '../editing/use-row-editor.tsx';
import { Detail } from '../listing/cells.tsx';
import { Filters } from '../listing/filters.tsx';
import { Listing } from '../listing/listing.tsx';
import { useListing } from '../listing/use-listing.ts';
import { WithLogo } from '../logos/logo-tile.tsx';
import { usePartnerForm } from './partner-form.tsx';
import { useTexts } from './texts.ts';

export default function PartnersPage(): ReactNode {
  const t = useTexts();
  const listed = useListing(['partners'], (search) => fetchAllPartners(tables, search));
  const { addButton, controls, dialog } = useRowEditor(usePartnerForm(), listed.data?.rows);

  const columns: Column<ManagedPartner>[] = [
    {
      header: t('form.name'),
      cell: (partner) => (
        <WithLogo logo={partner.logo_path}>
          {partner.name}
          <Detail>{partner.website}</Detail>
        </WithLogo>
      ),
    },
    { header: t('form.industry'), cell: ({ industry }) => industry },
    { header: t('store'), cell: ({ store_name }) => store_name ?? '–' },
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
