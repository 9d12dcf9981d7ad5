import type { Profile } from '@sparven/shared/client/profiles';
import { fetchSavingsByMonth, type MonthOfSavings } from '@sparven/shared/client/progress';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../components/button.tsx';
import { Empty } from '../../components/load-states.tsx';
import { Panel } from '../../components/panel.tsx';
import { WhenLoaded } from '../../components/when-loaded.tsx';
import { tables } from '../../lib/backend.ts';
import { formatOre } from '../../lib/format.ts';
import { PlainTable } from './plain-table.tsx';
import { useTexts } from './texts.ts';

function Months({ months }: { months: MonthOfSavings[] }): ReactNode {
  const t = useTexts();
  const sinceFirst = months.slice(0, months.findLastIndex(({ purchases }) => purchases > 0) + 1);
  if (sinceFirst.length === 0) return <Empty message={t('months.empty')} />;
  const best = Math.max(...months.map(({ ore }) => ore));
  return (
    <PlainTable
      label={t('months.title')}
      headings={[t('months.month'), t('months.saved'), t('months.purchases'), t('months.average'), t('months.largest')]}
      rows={sinceFirst.map(({ month, ore, purchases, averageOre, largestOre }) => [
        month,
        <span key="saved" className="flex items-center justify-end gap-4 font-semibold">
          <span className="w-96 max-lg:w-48 max-md:hidden">
            <span className="bg-brand block h-2.5 rounded-full" style={{ width: `${(100 * ore) / best}%` }} />
          </span>
          <span className="md:w-24">{formatOre(ore)}</span>
        </span>,
        purchases,
        formatOre(averageOre),
        formatOre(largestOre),
      ])}
    />
  );
}

export function MonthlyStatistics({ profile }: { profile: Profile }): ReactNode {
  const t = useTexts();
  const isIncluded = profile.subscription_tier !== 'basic';
  const months = useQuery({
    queryKey: ['savings-by-month', profile.user_id, profile.total_points],
    queryFn: () => fetchSavingsByMonth(tables),
    placeholderData: keepPreviousData,
    enabled: isIncluded,
  });
  return (
    <Panel title={t('months.title')}>
      {isIncluded ? (
        <WhenLoaded query={months} failed={t('months.failed')} className="h-40">
          {(loaded) => <Months months={loaded} />}
        </WhenLoaded>
      ) : (
        <div className="bg-sunken flex flex-wrap items-center gap-4 rounded-xl p-4">
          <Lock className="text-muted size-5" />
          <p className="grow basis-48">{t('months.upsell')}</p>
          <ButtonLink to="/cart" variant="honey" size="sm">
            {t('months.plans')}
          </ButtonLink>
        </div>
      )}
    </Panel>
  );
}
