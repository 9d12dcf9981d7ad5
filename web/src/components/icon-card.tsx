import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface IconCardProps {
  icon: LucideIcon;
  title: string;
  text: string;
  heading?: 'h2' | 'h3';
  className?: string;
  children?: ReactNode;
}

export function IconCard({
  icon: Icon,
  title,
  text,
  heading: Heading = 'h3',
  className,
  children,
}: IconCardProps): ReactNode {
  return (
    <div className={clsx('card flex flex-col p-6', className)}>
      <span className="bg-brand-soft text-brand mb-4 grid size-11 place-items-center rounded-lg">
        <Icon className="size-5.5" />
      </span>
      <Heading className="font-display text-xl">{title}</Heading>
      <p className="text-muted mt-2">{text}</p>
      {children && <div className="mt-auto pt-4">{children}</div>}
    </div>
  );
}
