import type { Submission } from '@sparven/shared/client/admin/review';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Button } from '../../../components/button.tsx';
import { ACTIONS, type Begin } from './actions.ts';
import { useTexts } from './texts.ts';

const BULK_ACTIONS = ['approve', 'reject', 'trash', 'restore', 'delete'] as const;

interface BulkBarProps {
  selected: Submission[];
  onPage: number;
  onSelectAll: (all: boolean) => void;
  busy: boolean;
  begin: Begin;
}

/** Each button counts, and acts on, only the selected rows that it applies to. */
export function BulkBar({ selected, onPage, onSelectAll, busy, begin }: BulkBarProps): ReactNode {
  const t = useTexts();
  return (
    <div
      role="group"
      aria-label={t('bulk')}
      className={clsx(
        'bg-sunken mb-3 flex min-h-14 flex-wrap items-center gap-2 rounded-xl py-2 pr-2 pl-4 sm:pl-5',
        selected.length > 0 && 'z-10 sm:sticky sm:top-20',
      )}
    >
      <label className="mr-auto flex min-h-10 items-center gap-3 text-sm">
        <input
          type="checkbox"
          className="accent-brand size-5"
          checked={selected.length === onPage}
          onChange={({ target }) => onSelectAll(target.checked)}
        />
        {t('selectAll')}
      </label>
      {BULK_ACTIONS.map((action) => {
        const rows = selected.filter(ACTIONS[action].appliesTo);
        return (
          rows.length > 0 && (
            <Button
              key={action}
              size="sm"
              variant={action === 'approve' ? 'primary' : 'outline'}
              disabled={busy}
              onClick={() => begin(action, rows)}
            >
              {t(`actions.${action}`)} ({rows.length})
            </Button>
          )
        );
      })}
    </div>
  );
}
