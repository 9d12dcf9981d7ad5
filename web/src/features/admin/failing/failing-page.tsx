import { fetchFailingStores, settleCode, type FailingStore } from '@sparven/shared/client/admin/overview';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../components/button.tsx';
import { Section } from '../../../components/section.tsx';
import { StatusBadge } from '../../../components/status-badge.tsx';
import { tables } from '../../../lib/backend.ts';
import { formatDate } from '../../../lib/format.ts';
import { ActionDialog } from '../editing/action-dialog.tsx';
import { useAction } from '../editing/use-action.ts';
import { Detail } from '../listing/cells.tsx';
import { Listing } from '../listing/listing.tsx';
import { ShopCard } from '../listing/shop-card.tsx';
import { useListing } from '../listing/use-listing.ts';
import { useTexts } from './texts.ts';

type FailingCode = FailingStore['codes'][number];

export default function FailingPage(): ReactNode {
  const t = useTexts();
  const listed = useListing(['failing'], (range) => fetchFailingStores(tables, range));
  const { busy, run } = useAction();
  const [removing, setRemoving] = useState<FailingCode>();

  function codeRow(failing: FailingCode): ReactNode {
    const { id, code, streak, workedAt } = failing;
    const look = { variant: 'outline', size: 'sm', disabled: busy } as const;
    return (
      <li key={id} className="flex flex-wrap items-center gap-2 py-3">
        <div className="min-w-0 grow basis-52">
          <span className="font-mono font-semibold">{code}</span>
          <Detail>
            {t('streak', { streak })} · {workedAt ? t('worked', { day: formatDate(workedAt) }) : t('neverWorked')}
          </Detail>
        </div>
        <Button
          {...look}
          aria-label={`${t('keep')}: ${code}`}
          onClick={() => run(() => settleCode(tables, id, 'keep'), t('kept', { code }))}
        >
          {t('keep')}
        </Button>
        <Button {...look} aria-label={`${t('remove')}: ${code}`} onClick={() => setRemoving(failing)}>
          {t('remove')}
        </Button>
      </li>
    );
  }

  return (
    <Section title={t('title')} lead={t('lead')}>
      <Listing listed={listed} empty={t('empty')}>
        {(stores) =>
          stores.map(({ id, name, domain, failing, total, codes }) => (
            <ShopCard
              key={id}
              title={name}
              summary={t('share', { failing, total })}
              domain={domain}
              action={total > 1 && failing >= total && <StatusBadge tone="bad">{t('all')}</StatusBadge>}
            >
              {codes.map(codeRow)}
            </ShopCard>
          ))
        }
      </Listing>
      {removing && (
        <ActionDialog
          destructive
          title={t('removeTitle', { code: removing.code })}
          description={t('removeText')}
          confirmLabel={t('remove')}
          call={() => settleCode(tables, removing.id, 'remove')}
          done={t('removed', { code: removing.code })}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </Section>
  );
}
