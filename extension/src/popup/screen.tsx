import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Mark } from '../ui/mark.tsx';

interface ScreenProps {
  title: string;
  subtitle?: string;
  /** Takes the place of the mark. */
  lead?: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}

export function Screen({ title, subtitle, lead, footer, children }: ScreenProps): ReactElement {
  return (
    <>
      <div className="flex min-h-16 shrink-0 items-center gap-3 px-4 pt-3 pb-2">
        {lead ?? <Mark className="size-10" />}
        <div className="min-w-0">
          <h1 className="font-display truncate text-xl">{title}</h1>
          {subtitle && <p className="text-muted truncate text-xs">{subtitle}</p>}
        </div>
      </div>
      <div className="relative flex min-h-0 flex-1 flex-col gap-3 overflow-y-auto px-4 pt-1 pb-4 *:shrink-0">
        {children}
      </div>
      {footer && <div className="border-line border-t px-4 py-2">{footer}</div>}
    </>
  );
}

export function Empty({
  icon: Icon,
  title,
  text,
  children,
}: {
  icon: LucideIcon;
  title: string;
  text: string;
  children?: ReactNode;
}): ReactElement {
  return (
    <div className="my-auto flex flex-col items-center gap-1.5 px-3 py-4 text-center">
      <span className="bg-brand-soft text-brand mb-1.5 grid size-14 place-items-center rounded-full">
        <Icon className="size-6.5" />
      </span>
      <h2 className="font-display text-lg">{title}</h2>
      <p className="text-muted text-sm text-balance">{text}</p>
      {children}
    </div>
  );
}
