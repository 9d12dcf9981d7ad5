import { fetchAnalytics } from '@sparven/shared/client/admin/analytics';
import { ANALYTICS_PERIODS } from '@sparven/shared/domain/analytics';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { Section } from '../../components/section.tsx';
import { WhenLoaded } from '../../components/when-loaded.tsx';
import { tables } from '../../lib/backend.ts';
import { useUserId } from '../../lib/use-user-id.ts';
import { Dashboard } from './dashboard.tsx';
import { useTexts } from './texts.ts';
import { Toolbar } from './toolbar.tsx';
import { useLoadFailureToast } from './use-load-failure-toast.ts';

export default function AnalyticsPage(): ReactNode {
  const t = useTexts();
  const showFailure = useLoadFailureToast();
  const userId = useUserId();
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
    <div lang="en">
      <Section title={t('title')} lead={t('subtitle')}>
        <div className="grid grid-cols-1 gap-4">
          <Toolbar days={days} onPeriod={setDays} />
          <WhenLoaded query={analytics} failed={t('crashed.text')} className="h-96">
            {(loaded) => <Dashboard {...loaded} />}
          </WhenLoaded>
        </div>
      </Section>
    </div>
  );
}
