import type { Profile } from '@sparven/shared/client/profiles';
import { fetchSavingsHistory, type SavingsHistory } from '@sparven/shared/client/progress';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Puzzle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ButtonLink } from '../../components/button.tsx';
import { LineChart } from '../../components/line-chart.tsx';
import { Panel } from '../../components/panel.tsx';
import { useCommonTexts } from '../../components/texts.ts';
import { WhenLoaded } from '../../components/when-loaded.tsx';
import { tables } from '../../lib/backend.ts';
import { formatAmount, formatDate, formatOre } from '../../lib/format.ts';
import { runningTotal } from './running-total.ts';
import { useTexts } from './texts.ts';

function NothingSaved(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  return (
    <div className="bg-sunken flex min-h-64 flex-col items-center justify-center gap-3 rounded-xl p-5 text-center">
      <Puzzle className="text-brand size-8" />
      <p className="max-w-md">{t('chart.empty')}</p>
      <ButtonLink to="/installera">{common('install')}</ButtonLink>
    </div>
  );
}

function History({ days, others }: SavingsHistory): ReactNode {
  const t = useTexts();
  const [today] = useState(() => formatDate(new Date().toISOString()));
  return (
    <>
      {days.length === 0 ? (
        <NothingSaved />
      ) : (
        <LineChart
          label={t('chart.title')}
          dateLabel={t('chart.date')}
          series={[{ key: 'ore', label: t('totals.savings') }]}
          points={runningTotal(days, today)}
          format={formatOre}
          className="h-56 sm:h-68"
        />
      )}
      {others.length > 0 && (
        <p className="text-muted mt-3 text-sm">
          {t('chart.others', { amounts: others.map(formatAmount).join(' · ') })}
        </p>
      )}
    </>
  );
}

export function SavingsChart({ profile, className }: { profile: Profile; className: string }): ReactNode {
  const t = useTexts();
  const history = useQuery({
    // Every saving gives points, so new points mean a new history.
    queryKey: ['savings-history', profile.user_id, profile.total_points],
    queryFn: () => fetchSavingsHistory(tables),
    placeholderData: keepPreviousData,
  });
  return (
    <Panel title={t('chart.title')} className={className}>
      <WhenLoaded query={history} failed={t('chart.failed')} className="h-64">
        {(loaded) => <History {...loaded} />}
      </WhenLoaded>
    </Panel>
  );
}
