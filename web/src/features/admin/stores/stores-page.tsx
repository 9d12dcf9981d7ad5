import { fetchStores, type Store } from '@sparven/shared/client/admin/stores';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { DataTable, type Column } from '../../../components/data-table.tsx';
import { Section } from '../../../components/section.tsx';
import { StatusBadge } from '../../../components/status-badge.tsx';
import { tables } from '../../../lib/backend.ts';
import { formatNumber } from '../../../lib/format.ts';
import { codeListPath } from '../code-list/path.ts';
import { useRowEditor } from '../editing/use-row-editor.tsx';
import { useChoice } from '../listing/address-state.ts';
import { Detail } from '../listing/cells.tsx';
import { Filters } from '../listing/filters.tsx';
import { Listing } from '../listing/listing.tsx';
import { useListing } from '../listing/use-listing.ts';
import { WithLogo } from '../logos/logo-tile.tsx';
import { useStoreForm } from './store-form.tsx';
import { useTexts } from './texts.ts';

const FILTERS = ['all', 'empty', 'hinted'] as const;

export default function StoresPage(): ReactNode {
  const t = useTexts();
  const [filter, setFilter] = useChoice('show', FILTERS);
  const listed = useListing(['stores', filter], (search) => fetchStores(tables, { ...search, filter }));
  const { addButton, controls, dialog } = useRowEditor(useStoreForm(), listed.data?.rows);

  const columns: Column<Store>[] = [
    {
      header: t('store'),
      cell: ({ name, domains, logoPath }) => (
        <WithLogo logo={logoPath}>
          {name}
          <Detail>{domains.join(', ')}</Detail>
        </WithLogo>
      ),
    },
    {
      header: t('checkout'),
      cell: ({ hint }) => (
        <StatusBadge tone={hint?.off ? 'bad' : hint ? 'waiting' : 'neutral'}>
          {t(hint?.off ? 'modes.off' : hint ? 'modes.hinted' : 'modes.automatic')}
        </StatusBadge>
      ),
    },
    {
      header: t('codes'),
      kind: 'number',
      cell: ({ name, domains: [domain = name], codes }) => (
        <Link
          to={codeListPath(domain)}
          className="link inline-block min-w-6"
          aria-label={t('codesOf', { name, codes })}
        >
          {formatNumber(codes)}
        </Link>
      ),
    },
    { header: t('failing'), kind: 'number', cell: ({ failing }) => formatNumber(failing) },
    { header: t('deals'), kind: 'number', cell: ({ deals }) => formatNumber(deals) },
    controls,
  ];
  const options = FILTERS.map((value) => ({ value, label: t(`filter.${value}`) }));

  return (
    <Section title={t('title')} action={addButton}>
      <Filters search={t('search')} choice={{ value: filter, options, onChange: setFilter }} />
      <Listing listed={listed} empty={t('empty')}>
        {(rows) => <DataTable label={t('title')} columns={columns} rows={rows} rowKey={({ id }) => id} />}
      </Listing>
      {dialog}
    </Section>
  );
}
