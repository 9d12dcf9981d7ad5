import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../../components/button.tsx';

/** A lesser line under a cell's main text. */
export function Detail({ children }: { children: ReactNode }): ReactNode {
  return children && <p className="text-muted mt-0.5 text-xs font-normal">{children}</p>;
}

export function Moment({ at }: { at: string }): ReactNode {
  const text = new Date(at).toLocaleString('sv-SE', {
    dateStyle: 'short',
    timeStyle: 'short',
    timeZone: 'Europe/Stockholm',
  });
  return (
    <time dateTime={at} className="whitespace-nowrap tabular-nums">
      {text}
    </time>
  );
}

interface RowButtonProps extends ComponentProps<typeof Button> {
  icon: LucideIcon;
  label: string;
  /** Tells one row's button from the others' for a screen reader. */
  subject: string;
}

export function RowButton({ icon: Icon, label, subject, ...button }: RowButtonProps): ReactNode {
  return (
    <Button variant="quiet" size="icon" title={label} aria-label={`${label}: ${subject}`} {...button}>
      <Icon />
    </Button>
  );
}
