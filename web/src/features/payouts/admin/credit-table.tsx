import { fetchCredits, reviewCredits, type CreditForReview } from '@sparven/shared/client/admin/payouts';
import type { CreditStatus } from '@sparven/shared/client/earnings';
import { useState, type ReactNode } from 'react';
import { Badge } from '../../../components/badge.tsx';
import { Button } from '../../../components/button.tsx';
import { ConfirmDialog } from '../../../components/confirm-dialog.tsx';
import type { Column } from '../../../components/data-table.tsx';
import { tables } from '../../../lib/backend.ts';
import { formatOre } from '../../../lib/format.ts';
import { PagedTable } from '../paged-table.tsx';
import { TwoLines } from '../two-lines.tsx';
import { Signs } from './signs.tsx';
import { useAdminTexts } from './texts.ts';
import { useMoneyAction, useMoneyKey } from './use-money-action.ts';

export function CreditTable({ query, status }: { query: string; status: CreditStatus }): ReactNode {
  const t = useAdminTexts();
  const key = useMoneyKey();
  const { act, busy } = useMoneyAction();
  const [rejecting, setRejecting] = useState<CreditForReview | null>(null);

  function decide(credits: CreditForReview[], verdict: 'approve' | 'reject'): void {
    const ids = credits.map(({ id }) => id);
    act({
      run: () => reviewCredits(tables, ids, verdict),
      expected: ids.length,
      message: (number) => t(verdict === 'approve' ? 'credits.approved' : 'credits.rejected', { number }),
      onDone: () => setRejecting(null),
    });
  }

  function controls(credit: CreditForReview): ReactNode {
    if (credit.isOwn) return <Badge>{t('credits.own')}</Badge>;
    return (
      <>
        <Button size="sm" variant="outline" disabled={busy} onClick={() => decide([credit], 'approve')}>
          {t('credits.approve')}
        </Button>
        <Button size="sm" variant="quiet" disabled={busy} onClick={() => setRejecting(credit)}>
          {t('credits.reject')}
        </Button>
      </>
    );
  }

  function approveClean(rows: CreditForReview[]): ReactNode {
    const clean = rows.filter(({ signs, isOwn }) => signs.length === 0 && !isOwn);
    if (clean.length < 2) return null;
    return (
      <Button disabled={busy} onClick={() => decide(clean, 'approve')}>
        {t('credits.approveClean', { number: clean.length })}
      </Button>
    );
  }

  const shareOf = ({ savingOre, sharePercent: percent }: CreditForReview): ReactNode =>
    savingOre && t('credits.shareOf', { percent, saving: formatOre(savingOre) });
  const facts: Column<CreditForReview>[] = [
    { header: t('submitter'), cell: ({ submitter, day }) => <TwoLines first={submitter} second={day} /> },
    { header: t('credits.code'), cell: ({ code, store }) => <TwoLines first={code} second={store} /> },
    {
      header: t('amount'),
      kind: 'number',
      cell: (credit) => <TwoLines first={formatOre(credit.amountOre)} second={shareOf(credit)} />,
    },
  ];
  const review: Column<CreditForReview>[] = [
    { header: t('signs'), cell: ({ signs }) => <Signs signs={signs} /> },
    { header: t('actions'), kind: 'controls', cell: controls },
  ];
  const isQueue = status === 'pending';

  return (
    <>
      <PagedTable
        key={status}
        queryKey={[...key, 'credits', status, query]}
        fetchPage={(range) => fetchCredits(tables, { ...range, query, status })}
        size={25}
        texts={{ label: t('credits.title'), empty: t('credits.empty'), failed: t('loadFailed') }}
        columns={isQueue ? [...facts, ...review] : facts}
      >
        {isQueue ? approveClean : undefined}
      </PagedTable>
      {rejecting && (
        <ConfirmDialog
          destructive
          title={t('credits.rejectTitle')}
          description={t('credits.rejectText', {
            submitter: rejecting.submitter ?? '',
            code: rejecting.code,
            amount: formatOre(rejecting.amountOre),
          })}
          confirmLabel={t('credits.reject')}
          busy={busy}
          onConfirm={() => decide([rejecting], 'reject')}
          onClose={() => setRejecting(null)}
        />
      )}
    </>
  );
}
