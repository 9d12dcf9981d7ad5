import type { Analytics } from '@sparven/shared/client/admin/analytics';
import { successRate } from '@sparven/shared/domain/analytics';
import type { ReactNode } from 'react';
import { Panel } from '../../components/panel.tsx';
import { ProgressBar } from '../../components/progress-bar.tsx';
import { formatNumber } from '../../lib/format.ts';
import { formatRate } from './format-rate.ts';
import { useTexts } from './texts.ts';

const COUNTS = ['visits', 'attempts', 'successes', 'clicks'] as const;

export function StorePerformance({ stores }: Pick<Analytics, 'stores'>): ReactNode {
  const t = useTexts();
  return (
    <Panel heading="h3" title={t('stores.title')} lead={t('stores.lead')}>
      <ol className="divide-line -mb-3 divide-y">
        {stores.map((store, index) => {
          const { storeId } = store;
          const name = storeId === null ? t('stores.general') : (store.name ?? t('stores.gone', { id: storeId }));
          return (
            <li key={storeId} className="flex items-center gap-4 py-3">
              <span className="font-display text-muted w-6 shrink-0 text-center text-lg">{index + 1}</span>
              <div className="min-w-0 grow">
                <p className="font-semibold wrap-anywhere">{name}</p>
                <p className="text-muted flex flex-wrap gap-x-3 text-sm">
                  {COUNTS.map((count) => (
                    <span key={count}>
                      {t(`counts.${count}`)} {formatNumber(store[count])}{' '}
                    </span>
                  ))}
                </p>
              </div>
              <ProgressBar label={name} percent={successRate(store)} className="w-32 shrink-0 max-sm:hidden xl:w-56" />
              <p className="w-14 shrink-0 text-right font-semibold tabular-nums">{formatRate(store)}</p>
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
