import { clsx } from 'clsx';
import type { ReactNode } from 'react';

export interface Stat {
  label: string;
  value: ReactNode;
}

export function StatCards({ stats, className }: { stats: readonly Stat[]; className: string }): ReactNode {
  return (
    <dl className={clsx('grid gap-4', className)}>
      {stats.map(({ label, value }) => (
        <div key={label} className="card flex flex-col-reverse justify-end gap-1 p-4 sm:min-h-32 sm:p-6">
          <dt className="text-muted">{label}</dt>
          <dd className="font-display text-brand text-2xl sm:text-4xl">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
