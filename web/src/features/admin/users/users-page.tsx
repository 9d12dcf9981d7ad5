import { fetchAccounts, type Account } from '@sparven/shared/client/admin/users';
import { Ban, Pencil, ShieldOff, ShieldPlus, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DataTable, type Column } from '../../../components/data-table.tsx';
import { Section } from '../../../components/section.tsx';
import { StatusBadge } from '../../../components/status-badge.tsx';
import { tables } from '../../../lib/backend.ts';
import { formatDate } from '../../../lib/format.ts';
import { useChoice } from '../listing/address-state.ts';
import { Detail, RowButton } from '../listing/cells.tsx';
import { Filters } from '../listing/filters.tsx';
import { Listing } from '../listing/listing.tsx';
import { useListing } from '../listing/use-listing.ts';
import { useAdminTexts } from '../texts.ts';
import { AccountDialog, type AccountAction } from './account-dialog.tsx';
import { useTexts } from './texts.ts';

const FILTERS = ['all', 'admins', 'suspended'] as const;
const ICONS = { rename: Pencil, suspend: Ban, reinstate: Undo2, grant: ShieldPlus, revoke: ShieldOff };

const STANDINGS = {
  admin: { tone: 'good', actions: ['rename', 'revoke'] },
  suspended: { tone: 'bad', actions: ['rename', 'reinstate'] },
  unconfirmed: { tone: 'waiting', actions: ['rename', 'suspend'] },
  member: { tone: 'neutral', actions: ['rename', 'grant', 'suspend'] },
} as const;

function standingOf({ isAdmin, isSuspended, isConfirmed }: Account): keyof typeof STANDINGS {
  if (isAdmin) return 'admin';
  if (isSuspended) return 'suspended';
  return isConfirmed ? 'member' : 'unconfirmed';
}

export default function UsersPage(): ReactNode {
  const t = useTexts();
  const admin = useAdminTexts();
  const [filter, setFilter] = useChoice('show', FILTERS);
  const listed = useListing(['users', filter], (search) => fetchAccounts(tables, { ...search, filter }));
  const [task, setTask] = useState<{ action: AccountAction; account: Account }>();

  const columns: Column<Account>[] = [
    {
      header: t('user'),
      cell: ({ username, fullName }) => (
        <>
          {username}
          <Detail>{fullName}</Detail>
        </>
      ),
    },
    { header: t('email'), cell: ({ email }) => email },
    { header: t('plan'), cell: ({ plan }) => <span className="capitalize">{plan}</span> },
    { header: t('since'), cell: ({ createdAt }) => <span className="whitespace-nowrap">{formatDate(createdAt)}</span> },
    {
      header: t('status'),
      cell: (account) => (
        <StatusBadge tone={STANDINGS[standingOf(account)].tone}>{t(`standings.${standingOf(account)}`)}</StatusBadge>
      ),
    },
    {
      header: admin('list.actions'),
      kind: 'controls',
      cell: (account) =>
        STANDINGS[standingOf(account)].actions.map((action) => (
          <RowButton
            key={action}
            icon={ICONS[action]}
            label={t(`${action}.action`)}
            subject={account.username}
            onClick={() => setTask({ action, account })}
          />
        )),
    },
  ];
  const options = FILTERS.map((value) => ({ value, label: t(`filter.${value}`) }));

  return (
    <Section title={t('title')}>
      <Filters search={t('search')} choice={{ value: filter, options, onChange: setFilter }} />
      <Listing listed={listed} empty={t('empty')}>
        {(rows) => <DataTable label={t('title')} columns={columns} rows={rows} rowKey={({ id }) => id} />}
      </Listing>
      {task && <AccountDialog {...task} onClose={() => setTask(undefined)} />}
    </Section>
  );
}
