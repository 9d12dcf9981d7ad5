import type { ImportedCode } from '@sparven/shared/domain/code-import/row';
import { useMemo, type ReactNode } from 'react';
import { DataTable, type Column } from '../../../components/data-table.tsx';
import { formatDate, formatNumber } from '../../../lib/format.ts';
import { Detail } from '../listing/cells.tsx';
import { useTexts } from './texts.ts';
import type { CodeFile } from './use-import.ts';

const ROWS_SHOWN = 8;

const countExpired = (codes: ImportedCode[]): number =>
  codes.filter(({ expires }) => expires && Date.parse(expires) < Date.now()).length;

/** The file as it was understood, before anything is sent. */
export function ImportPreview({ file: { fileName, codes, ignoredColumns } }: { file: CodeFile }): ReactNode {
  const t = useTexts();
  const domains = useMemo(() => new Set(codes.map(({ domain }) => domain)).size, [codes]);
  const expired = useMemo(() => countExpired(codes), [codes]);
  const rows = codes.slice(0, ROWS_SHOWN);

  const columns: Column<ImportedCode>[] = [
    { header: t('preview.code'), cell: ({ code }) => <span className="font-mono">{code}</span> },
    {
      header: t('preview.store'),
      cell: ({ domain, store }) => (
        <>
          {domain}
          <Detail>{store}</Detail>
        </>
      ),
    },
    {
      header: t('preview.offer'),
      cell: ({ discount, description, terms }) => (
        <>
          {[discount, description].filter(Boolean).join(' · ') || '–'}
          <Detail>{terms}</Detail>
        </>
      ),
    },
    {
      header: t('preview.expires'),
      cell: ({ starts, expires }) => (
        <div className="whitespace-nowrap">
          {expires ? formatDate(expires) : '–'}
          <Detail>{starts && t('preview.from', { day: formatDate(starts) })}</Detail>
        </div>
      ),
    },
  ];

  return (
    <>
      <div role="status" className="bg-sunken grid grid-cols-1 gap-1 rounded-xl p-4 text-sm">
        <p className="text-base font-semibold">{fileName}</p>
        <p>{t('preview.summary', { rows: formatNumber(codes.length), domains: formatNumber(domains) })}</p>
        {expired > 0 && <p>{t('preview.expired', { amount: formatNumber(expired) })}</p>}
        {ignoredColumns.length > 0 && <p>{t('preview.ignored', { columns: ignoredColumns.join(', ') })}</p>}
        {codes.length > ROWS_SHOWN && <p className="text-muted">{t('preview.first', { amount: ROWS_SHOWN })}</p>}
      </div>
      {rows.length > 0 && (
        <DataTable label={t('preview.label')} columns={columns} rows={rows} rowKey={(row) => rows.indexOf(row)} />
      )}
    </>
  );
}
