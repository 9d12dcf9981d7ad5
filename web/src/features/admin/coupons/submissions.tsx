import { fetchSubmissions, type Submission } from '@sparven/shared/client/admin/review';
import { useState, type ReactNode } from 'react';
import { DataTable, type Column } from '../../../components/data-table.tsx';
import { tables } from '../../../lib/backend.ts';
import { keysOf } from '../../../lib/keys-of.ts';
import { useChoice } from '../listing/address-state.ts';
import { Detail, Moment, RowButton } from '../listing/cells.tsx';
import { Filters } from '../listing/filters.tsx';
import { Listing } from '../listing/listing.tsx';
import { useListing } from '../listing/use-listing.ts';
import { useAdminTexts } from '../texts.ts';
import { ACTIONS, type Action } from './actions.ts';
import { BulkBar } from './bulk-bar.tsx';
import { CodeCell, StatusCell, StoreCell } from './submission-cells.tsx';
import { useTexts } from './texts.ts';
import { useReview } from './use-review.tsx';

const STATUSES = ['all', 'pending', 'approved', 'rejected'] as const;

const VERDICT_LOOKS: Partial<Record<Action, string>> = {
  approve: 'bg-success-soft text-success!',
  reject: 'bg-danger-soft text-danger!',
};

/** With the version, so that a row that anyone changes drops out of the selection. */
const markOf = ({ id, version }: Submission): string => `${id} ${version}`;

export function Submissions({ trashed }: { trashed: boolean }): ReactNode {
  const t = useTexts();
  const admin = useAdminTexts();
  const [status, setStatus] = useChoice('status', STATUSES);
  const listed = useListing(['submissions', status, trashed], (search) =>
    fetchSubmissions(tables, { ...search, trashed, status: status === 'all' ? undefined : status }),
  );
  const { begin, busy, dialog } = useReview();
  const [marks, setMarks] = useState<string[]>([]);
  const isSelected = (row: Submission): boolean => marks.includes(markOf(row));
  const toggle = (row: Submission): void =>
    setMarks(isSelected(row) ? marks.filter((mark) => mark !== markOf(row)) : [...marks, markOf(row)]);

  const buttons = (row: Submission): ReactNode =>
    keysOf(ACTIONS)
      .filter((action) => ACTIONS[action].appliesTo(row))
      .map((action) => (
        <RowButton
          key={action}
          icon={ACTIONS[action].icon}
          className={VERDICT_LOOKS[action]}
          label={t(`actions.${action}`)}
          subject={row.code}
          disabled={busy}
          onClick={() => begin(action, [row])}
        />
      ));

  const columns: Column<Submission>[] = [
    {
      header: t('code'),
      cell: (row) => <CodeCell row={row} selected={isSelected(row)} onToggle={() => toggle(row)} />,
    },
    { header: t('store'), cell: (row) => <StoreCell row={row} onPlace={() => begin('place', [row])} /> },
    {
      header: t('submitter'),
      cell: (row) => (
        <>
          {row.submitter}
          <Detail>{row.submitterName}</Detail>
          <Detail>
            <Moment at={row.createdAt} />
          </Detail>
        </>
      ),
    },
    { header: t('status'), cell: (row) => <StatusCell row={row} /> },
    { header: admin('list.actions'), kind: 'controls', cell: buttons },
  ];
  const options = STATUSES.map((value) => ({ value, label: t(`filter.${value}`) }));

  return (
    <>
      <Filters search={t('search')} choice={{ value: status, options, onChange: setStatus }} />
      <Listing listed={listed} empty={t(trashed ? 'emptyTrash' : 'empty')}>
        {(rows) => (
          <>
            <BulkBar
              selected={rows.filter(isSelected)}
              onPage={rows.length}
              onSelectAll={(all) => setMarks(all ? rows.map(markOf) : [])}
              busy={busy}
              begin={begin}
            />
            <DataTable
              label={t(trashed ? 'views.trash' : 'views.submitted')}
              columns={columns}
              rows={rows}
              rowKey={({ id }) => id}
            />
          </>
        )}
      </Listing>
      {dialog}
    </>
  );
}
