import { fetchOwnPayouts, fetchPayoutDetails, type Balance } from '@sparven/shared/client/earnings';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Badge } from '../../components/badge.tsx';
import { Panel } from '../../components/panel.tsx';
import { ProgressBar } from '../../components/progress-bar.tsx';
import { WhenLoaded } from '../../components/when-loaded.tsx';
import { tables } from '../../lib/backend.ts';
import { formatDate, formatOre } from '../../lib/format.ts';
import { PayoutAccount } from './payout-account.tsx';
import { useTexts } from './texts.ts';

export function PayoutPanel({ userId, balance }: { userId: string; balance: Balance }): ReactNode {
  const t = useTexts();
  const { available, minimum, onItsWay, paid } = balance;
  const details = useQuery({ queryKey: ['payout-details', userId], queryFn: () => fetchPayoutDetails(tables) });
  const { data: payouts = [] } = useQuery({
    queryKey: ['payouts', userId, onItsWay, paid],
    queryFn: () => fetchOwnPayouts(tables),
    enabled: onItsWay + paid > 0,
  });
  return (
    <Panel heading="h3" title={t('payouts.title')}>
      <ProgressBar label={t('payouts.progress')} percent={(100 * available) / minimum} />
      <p className="mt-2 mb-4 text-sm">
        {available < minimum
          ? t('payouts.missing', { missing: formatOre(minimum - available), minimum: formatOre(minimum) })
          : t(details.data === null ? 'payouts.needsDetails' : 'payouts.ready')}
      </p>
      <WhenLoaded query={details} failed={t('details.loadFailed')} className="h-24">
        {(loaded) => <PayoutAccount userId={userId} details={loaded} />}
      </WhenLoaded>
      {payouts.length > 0 && (
        <>
          <h4 className="mt-6 font-semibold">{t('payouts.history')}</h4>
          <ul className="divide-line divide-y text-sm">
            {payouts.map(({ id, created_at, paid_at, amount_ore }) => (
              <li key={id} className="flex items-center gap-3 py-2.5">
                {formatDate(paid_at ?? created_at)}{' '}
                <Badge tone={paid_at ? 'success' : 'neutral'}>{t(paid_at ? 'payouts.paid' : 'payouts.unpaid')}</Badge>{' '}
                <span className="ml-auto font-semibold tabular-nums">{formatOre(amount_ore)}</span>
              </li>
            ))}
          </ul>
        </>
      )}
    </Panel>
  );
}
