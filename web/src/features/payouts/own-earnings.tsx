import { fetchBalance } from '@sparven/shared/client/earnings';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Section } from '../../components/section.tsx';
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
  const query = useQuery({ queryKey: ['balance', userId], queryFn: () => fetchBalance(tables), staleTime: 0 });
  return (
    <Section title={t('title')} lead={query.data && t('lead', { percent: query.data.sharePercent })} className="pt-0!">
      <WhenLoaded query={query} failed={t('failed')} className="h-64">
        {(balance) => (
          <>
            <StatCards
              stats={STAGES.map((stage) => ({ label: t(`balance.${stage}`), value: formatOre(balance[stage]) }))}
              className="grid-cols-2 lg:grid-cols-4 [&_dd]:text-xl sm:[&_dd]:text-3xl"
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
    </Section>
  );
}

/** Nothing for a visitor. */
export function OwnEarnings(): ReactNode {
  const userId = useSession(({ session }) => session?.user.id);
  return userId && <Earnings key={userId} userId={userId} />;
}
