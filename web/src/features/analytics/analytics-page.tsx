import { fetchAnalytics } from '@sparven/shared/client/admin/analytics';
import { ANALYTICS_PERIODS } from '@sparven/shared/domain/analytics';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { WhenLoaded } from '../../components/when-loaded.tsx';
import { tables, useSession } from '../../lib/backend.ts';
import { Dashboard } from './dashboard.tsx';
import { useTexts } from './texts.ts';
import { Toolbar } from './toolbar.tsx';
import { useLoadFailureToast } from './use-load-failure-toast.ts';

export default function AnalyticsPage(): ReactNode {
  const t = useTexts();
  const showFailure = useLoadFailureToast();
  const userId = useSession(({ session }) => session?.user.id);
  const [days, setDays] = useState<number>(ANALYTICS_PERIODS[0]);
  const analytics = useQuery({
    queryKey: ['analytics', userId, days],
    queryFn: () => fetchAnalytics(tables, days),
    staleTime: 0,
  });

  useEffect(() => {
    if (analytics.error) showFailure(analytics.error);
  }, [analytics.error, showFailure]);

  return (
    <div lang="en" className="page-width grid grid-cols-1 gap-4 py-10">
      <div className="mb-2 flex flex-wrap items-end justify-between gap-4">
        <div>
          <h2 className="font-display text-3xl">{t('title')}</h2>
          <p className="text-muted mt-1">{t('subtitle')}</p>
        </div>
        <Toolbar days={days} onPeriod={setDays} />
      </div>
      <WhenLoaded query={analytics} failed={t('crashed.text')} className="h-96">
        {(loaded) => <Dashboard {...loaded} />}
      </WhenLoaded>
    </div>
  );
}
