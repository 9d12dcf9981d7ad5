import type { ReactElement, ReactNode } from 'react';

export function Card({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <section className="border-line bg-surface text-muted rounded-lg border px-3 py-2.5 text-xs">
      <div className="flex min-h-6 flex-wrap items-center justify-between gap-x-2">
        <h2 className="text-ink text-sm font-semibold">{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}
