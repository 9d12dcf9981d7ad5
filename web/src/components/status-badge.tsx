import { clsx } from 'clsx';
import type { ReactNode } from 'react';

const TONES = {
  neutral: 'bg-sunken text-muted',
  good: 'bg-success-soft text-success',
  waiting: 'bg-warning-soft text-warning',
  bad: 'bg-danger-soft text-danger',
};

export type StatusTone = keyof typeof TONES;

/** How something stands. The text says it all, and the colour only helps the eye. */
export function StatusBadge({ tone, children }: { tone: StatusTone; children: ReactNode }): ReactNode {
  return (
    <span
      className={clsx('inline-block rounded-full px-2.5 py-1 text-xs font-semibold whitespace-nowrap', TONES[tone])}
    >
      {children}
    </span>
  );
}
