import { runFeedSoon, type Feed, type LastRun } from '@sparven/shared/client/admin/feeds';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../components/button.tsx';
import { StatusBadge } from '../../../components/status-badge.tsx';
import { tables } from '../../../lib/backend.ts';
import { formatNumber } from '../../../lib/format.ts';
import { useAction } from '../editing/use-action.ts';
import { Moment } from '../listing/cells.tsx';
import { useTexts } from './texts.ts';

const NETWORKS = {
  adtraction: { name: 'Adtraction', settings: 'ADTRACTION_TOKEN, ADTRACTION_CHANNEL_ID' },
  awin: { name: 'Awin', settings: 'AWIN_TOKEN, AWIN_PUBLISHER_ID' },
  tradedoubler: { name: 'Tradedoubler', settings: 'TRADEDOUBLER_TOKEN' },
};
const TONES = { off: 'neutral', due: 'waiting', ok: 'good', empty: 'waiting', failed: 'bad' } as const;

export function FeedCard({ feed }: { feed: Feed }): ReactNode {
  const t = useTexts();
  const { busy, run } = useAction();
  const { id, isOn, isDue, lastRun, lastSuccessAt } = feed;
  const { name, settings } = NETWORKS[id];
  const status = !isOn ? 'off' : isDue ? 'due' : (lastRun?.status ?? 'due');

  function outcome(last: LastRun): string {
    if (last.status === 'failed') return t('outcomes.failed', { error: last.error });
    if (last.status === 'empty') return t('outcomes.empty');
    const { codes, added, updated, removed, skipped } = last;
    return t('outcomes.ok', { codes, added, updated, removed, skipped });
  }

  const facts = [
    ['codes', formatNumber(feed.codes)],
    ['lastRun', lastRun && <Moment at={lastRun.endedAt} />],
    ['lastSuccess', lastSuccessAt && <Moment at={lastSuccessAt} />],
    ['nextRun', isOn && !isDue && <Moment at={feed.nextRunAt} />],
  ] as const;

  return (
    <article aria-label={name} className="card p-5 not-last:mb-4 sm:p-6">
      <div className="flex flex-wrap items-center gap-3">
        <h3 className="font-display text-xl">{name}</h3>
        <StatusBadge tone={TONES[status]}>{t(`statuses.${status}`)}</StatusBadge>
        {isOn && (
          <Button
            variant="outline"
            size="sm"
            className="ml-auto"
            disabled={busy || isDue}
            onClick={() => run(() => runFeedSoon(tables, id), t('queued'))}
          >
            <RefreshCw />
            {t('run')}
          </Button>
        )}
      </div>
      {!isOn && <p className="text-muted mt-2 text-sm">{t('switchOn', { settings })}</p>}
      {lastRun && <p className="mt-2 text-sm">{outcome(lastRun)}</p>}
      {(isOn || lastRun) && (
        <dl className="border-line mt-4 grid grid-cols-2 gap-3 border-t pt-4 text-sm md:grid-cols-4">
          {facts.map(([fact, value]) => (
            <div key={fact}>
              <dt className="text-muted">{t(`facts.${fact}`)}</dt>
              <dd className="font-semibold">{value || '–'}</dd>
            </div>
          ))}
        </dl>
      )}
    </article>
  );
}
