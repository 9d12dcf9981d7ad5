import { clsx } from 'clsx';
import { useId, type ReactNode } from 'react';

interface PanelProps {
  title: string;
  lead?: ReactNode;
  /** Stands opposite the title. */
  aside?: ReactNode;
  heading?: 'h2' | 'h3';
  className?: string;
  children: ReactNode;
}

/** A card that is a region of the page, named by its title. */
export function Panel({ title, lead, aside, heading: Heading = 'h2', className, children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className={clsx('card p-5 sm:p-6', className)}>
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <Heading id={id} className="font-display text-xl">
          {title}
        </Heading>
        {aside}
      </div>
      {lead && <p className="text-muted mt-1">{lead}</p>}
      <div className="mt-4">{children}</div>
    </section>
  );
}
