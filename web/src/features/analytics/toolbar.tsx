import { fetchStoreAnalytics, requestAggregation } from '@sparven/shared/client/admin/analytics';
import { ANALYTICS_PERIODS, analyticsCsv } from '@sparven/shared/domain/analytics';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Download, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { Button } from '../../components/button.tsx';
import { Select } from '../../components/select.tsx';
import { tables } from '../../lib/backend.ts';
import { download } from '../../lib/download.ts';
import { callFunction } from '../../lib/functions.ts';
import { useTexts } from './texts.ts';
import { useLoadFailureToast } from './use-load-failure-toast.ts';

async function exportCsv(days: number): Promise<void> {
  download(`analytics-${days}days.csv`, analyticsCsv(await fetchStoreAnalytics(tables, days)), 'text/csv');
}

export function Toolbar({ days, onPeriod }: { days: number; onPeriod: (days: number) => void }): ReactNode {
  const t = useTexts();
  const queries = useQueryClient();
  const exporting = useMutation({
    mutationFn: exportCsv,
    onSuccess: () => toast.success(t('export.done'), { description: t('export.doneText') }),
    onError: useLoadFailureToast(),
  });
  const aggregation = useMutation({
    mutationFn: () => requestAggregation(callFunction),
    async onSuccess() {
      await queries.invalidateQueries({ queryKey: ['analytics'] });
      toast.success(t('aggregate.done'), { description: t('aggregate.doneText') });
    },
    onError: () => toast.error(t('aggregate.failed'), { description: t('aggregate.failedText') }),
  });
  return (
    <div className="flex flex-wrap items-end gap-3">
      <Select
        label={t('period')}
        className="mr-auto w-full sm:w-48"
        options={ANALYTICS_PERIODS.map((value) => ({ value, label: t('days', { days: value }) }))}
        value={days}
        onChange={({ target }) => onPeriod(Number(target.value))}
      />
      <Button
        variant="outline"
        className="max-sm:grow"
        disabled={exporting.isPending}
        onClick={() => exporting.mutate(days)}
      >
        <Download />
        {t('export.action')}
      </Button>
      <Button className="max-sm:grow" disabled={aggregation.isPending} onClick={() => aggregation.mutate()}>
        <RefreshCw className={aggregation.isPending ? 'animate-spin' : undefined} />
        {t('aggregate.action')}
      </Button>
    </div>
  );
}
