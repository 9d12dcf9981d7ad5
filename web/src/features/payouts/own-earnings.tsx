import { fetchBalance } from '@sparven/shared/client/earnings';
import { useQuery } from '@tanstack/react-query';
import { useId, type ReactNode } from 'react';
import { StatCards } from '../../components/stat-cards.tsx';
import { WhenLoaded } from '../../components/when-loaded.tsx';
import { tables, useSession } from '../../lib/backend.ts';
import { formatOre } from '../../lib/format.ts';
import { CreditHistory } from './credit-history.tsx';
import { PayoutPanel } from './payout-panel.tsx';
import { useTexts } from './texts.ts';

const STAGES = ['pending', 'available', 'onItsWay', 'paid'] as const;

function Earnings({ userId }: { userId: string }): ReactNode {
  const t = useTexts();
  const id = useId();
  const query = useQuery({ queryKey: ['balance', userId], queryFn: () => fetchBalance(tables), staleTime: 0 });
  return (
    <section aria-labelledby={id} className="page-width pb-12 md:pb-20">
      <h2 id={id} className="font-display mb-2 text-3xl">
        {t('title')}
      </h2>
      <WhenLoaded query={query} failed={t('failed')} className="h-64">
        {(balance) => (
          <>
            <p className="text-muted">{t('lead', { percent: balance.sharePercent })}</p>
            <StatCards
              stats={STAGES.map((stage) => ({ label: t(`balance.${stage}`), value: formatOre(balance[stage]) }))}
              className="mt-6 grid-cols-2 lg:grid-cols-4"
            />
            <div className="mt-4 grid grid-cols-1 items-start gap-4 lg:grid-cols-3">
              <PayoutPanel userId={userId} balance={balance} />
              <div className="lg:col-span-2">
                <CreditHistory userId={userId} />
              </div>
            </div>
          </>
        )}
      </WhenLoaded>
    </section>
  );
}

/** Nothing for a visitor. */
export function OwnEarnings(): ReactNode {
  const userId = useSession(({ session }) => session?.user.id);
  return userId && <Earnings key={userId} userId={userId} />;
}
