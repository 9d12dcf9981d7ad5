import type { Overview } from '@sparven/shared/client/admin/overview';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { formatNumber } from '../../../lib/format.ts';
import { keysOf } from '../../../lib/keys-of.ts';
import { Moment } from '../listing/cells.tsx';
import { useTexts } from './texts.ts';

const COLOURS = { recent: 'bg-success', earlier: 'bg-honey', unproven: 'bg-line-strong', failing: 'bg-danger' };

export function Freshness({ overview: { freshness, newestCodeAt } }: { overview: Overview }): ReactNode {
  const t = useTexts();
  return (
    <div className="card flex flex-col p-5 sm:p-6">
      <h3 className="font-display text-xl">{t('freshness.title')}</h3>
      <div aria-hidden className="bg-sunken mt-5 flex h-4 gap-0.5 overflow-hidden rounded-full">
        {keysOf(COLOURS)
          .filter((kind) => freshness[kind] > 0)
          .map((kind) => (
            <div key={kind} className={clsx('min-w-1', COLOURS[kind])} style={{ flexGrow: freshness[kind] }} />
          ))}
      </div>
      <dl className="mt-5 grid gap-2.5">
        {keysOf(COLOURS).map((kind) => (
          <div key={kind} className="flex justify-between gap-3">
            <dt className="flex items-center gap-2.5">
              <span className={clsx('size-3 shrink-0 rounded-full', COLOURS[kind])} />
              {t(`freshness.${kind}`)}
            </dt>
            <dd className="font-semibold tabular-nums">{formatNumber(freshness[kind])}</dd>
          </div>
        ))}
      </dl>
      <p className="text-muted mt-auto pt-5 text-sm">
        {t('freshness.source')}{' '}
        {newestCodeAt && (
          <>
            {t('freshness.newest')} <Moment at={newestCodeAt} />.
          </>
        )}
      </p>
    </div>
  );
}
