import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface ProgressBarProps {
  label: string;
  /** From 0 to 100. */
  percent: number;
  className?: string;
}

export function ProgressBar({ label, percent, className }: ProgressBarProps): ReactNode {
  const shown = Math.min(100, Math.max(0, percent));
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={Math.floor(shown)}
      className={clsx('bg-ink/12 h-2.5 overflow-hidden rounded-full', className)}
    >
      <div className="bg-brand h-full rounded-full transition-[width] duration-500" style={{ width: `${shown}%` }} />
    </div>
  );
}
