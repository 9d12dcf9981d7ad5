import { clsx } from 'clsx';
import { useId, type ReactNode } from 'react';

interface SectionProps {
  id?: string;
  title: string;
  lead?: string;
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Section({ id, title, lead, action, className, children }: SectionProps): ReactNode {
  const titleId = useId();
  return (
    <section id={id} aria-labelledby={titleId} className={clsx('py-12 md:py-20', className)}>
      <div className="page-width">
        <div className="mb-8 flex flex-wrap items-end justify-between gap-x-8 gap-y-4 md:mb-11">
          <div className="max-w-2xl">
            <h2 id={titleId} className="font-display text-3xl md:text-4xl">
              {title}
            </h2>
            {lead && <p className="text-muted mt-3 text-lg">{lead}</p>}
          </div>
          {action}
        </div>
        {children}
      </div>
    </section>
  );
}
