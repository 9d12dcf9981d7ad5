import { clsx } from 'clsx';
import type { ReactNode } from 'react';

export interface Step {
  title: string;
  text: string;
  extra?: ReactNode;
}

export function Steps({ steps, className }: { steps: readonly Step[]; className?: string }): ReactNode {
  return (
    <ol className={clsx('grid gap-x-8 gap-y-5', className)}>
      {steps.map(({ title, text, extra }, index) => (
        <li key={title} className="flex gap-4">
          <span
            aria-hidden
            className="bg-honey font-display text-bark grid size-11 shrink-0 place-items-center rounded-full text-xl"
          >
            {index + 1}
          </span>
          <div className="min-w-0 pt-2">
            <h3 className="font-display text-xl">{title}</h3>
            <p className="text-muted mt-1">{text}</p>
            {extra && <div className="mt-3">{extra}</div>}
          </div>
        </li>
      ))}
    </ol>
  );
}
