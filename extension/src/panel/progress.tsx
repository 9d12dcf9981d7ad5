import { clsx } from 'clsx';
import { Check, CircleDashed, LoaderCircle, Minus, X, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Attempt, AttemptStatus } from '../run/view.ts';
import { useFormat } from '../ui/use-format.ts';

const ROWS = 5;

const ICONS: Record<AttemptStatus, LucideIcon> = {
  waiting: CircleDashed,
  trying: LoaderCircle,
  saves: Check,
  'no-gain': Minus,
  rejected: X,
  'minimum-order': Minus,
  'not-combinable': Minus,
  'not-tried': CircleDashed,
};

/** A fixed number of rows follows the code being tried, so the panel and its stop button keep still. */
export function Progress({ attempts }: { attempts: Attempt[] }): ReactElement {
  const { t } = useTranslation('panel');
  const { money } = useFormat();
  const settled = attempts.filter(({ status }) => status !== 'waiting' && status !== 'trying').length;
  const trying = attempts.findIndex(({ status }) => status === 'trying');
  const first = Math.max(0, Math.min((trying < 0 ? settled : trying) - ROWS + 2, attempts.length - ROWS));

  return (
    <>
      <div
        role="progressbar"
        aria-label={t('progress')}
        aria-valuenow={settled}
        aria-valuemax={attempts.length}
        className="bg-line mt-1 h-1.5 overflow-hidden rounded-full"
      >
        <div
          className="bg-brand h-full rounded-full motion-safe:transition-[width]"
          style={{ width: `${(100 * (settled + 0.5)) / (attempts.length + 0.5)}%` }}
        />
      </div>
      <ul aria-label={t('codes')}>
        {attempts.slice(first, first + ROWS).map(({ code, status, saves }) => {
          const Icon = ICONS[status];
          return (
            <li
              key={code}
              className={clsx(
                '-mx-2 flex h-7.5 items-center gap-2 rounded-sm px-2 text-xs',
                status === 'trying' ? 'bg-sunken' : status === 'saves' ? 'text-success font-semibold' : 'text-muted',
              )}
            >
              <Icon className={clsx('size-4 shrink-0', status === 'trying' && 'text-brand motion-safe:animate-spin')} />
              <span translate="no" className="flex-1 truncate font-mono font-bold">
                {code}
              </span>
              {status === 'saves' && saves ? `−${money({ minor: saves, currency: null })}` : t(`status.${status}`)}
            </li>
          );
        })}
      </ul>
    </>
  );
}
