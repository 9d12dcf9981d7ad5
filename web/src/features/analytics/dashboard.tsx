import type { Analytics } from '@sparven/shared/client/admin/analytics';
import type { ReactNode } from 'react';
import { LineChart } from '../../components/line-chart.tsx';
import { Panel } from '../../components/panel.tsx';
import { Sparrow } from '../../components/sparrow.tsx';
import { StatCards } from '../../components/stat-cards.tsx';
import { formatNumber } from '../../lib/format.ts';
import { formatRate } from './format-rate.ts';
import { RetentionPolicy } from './retention-policy.tsx';
import { StorePerformance } from './store-performance.tsx';
import { useTexts } from './texts.ts';

const LINES = [
  { key: 'visits', color: 'var(--color-focus)' },
  { key: 'attempts', color: 'var(--color-brand)' },
  { key: 'successes', color: 'var(--color-success)' },
  { key: 'clicks', color: 'var(--color-line-strong)' },
] as const;

function NoData(): ReactNode {
  const t = useTexts();
  return (
    <div className="border-line-strong grid place-content-center justify-items-center gap-2 rounded-2xl border border-dashed p-8 text-center">
      <Sparrow className="size-16" />
      <p className="font-semibold">{t('empty')}</p>
      <p className="text-muted">{t('emptyHint')}</p>
    </div>
  );
}

export function Dashboard({ totals, days, stores }: Analytics): ReactNode {
  const t = useTexts();
  const hasData = stores.length > 0;
  const cards = [
    { label: t('cards.visits'), value: formatNumber(totals.visits) },
    { label: t('cards.attempts'), value: formatNumber(totals.attempts) },
    { label: t('cards.rate'), value: formatRate(totals) },
    { label: t('cards.clicks'), value: formatNumber(totals.clicks) },
  ];
  return (
    <>
      <StatCards stats={cards} className="grid-cols-2 xl:grid-cols-4 sm:[&_dd]:text-3xl" />
      {hasData && (
        <Panel heading="h3" title={t('trend.title')}>
          <LineChart
            label={t('trend.title')}
            dateLabel={t('trend.date')}
            series={LINES.map((line) => ({ ...line, label: t(`counts.${line.key}`) }))}
            points={days}
          />
        </Panel>
      )}
      {hasData ? <StorePerformance stores={stores} /> : <NoData />}
      <RetentionPolicy />
    </>
  );
}
