import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

export const CONTROL =
  'border-line-strong bg-surface text-ink placeholder:text-muted aria-invalid:border-danger w-full rounded-md border px-3.5';

export interface Labelling {
  label: string;
  hint?: ReactNode;
  /** `true` marks the control as wrong when the message stands elsewhere. */
  error?: ReactNode;
}

/** The attributes that tie a control to the label and note around it. */
export function describedBy(
  id: string,
  error: ReactNode,
): Pick<ComponentProps<'input'>, 'id' | 'aria-invalid' | 'aria-describedby'> {
  return { id, 'aria-invalid': error ? true : undefined, 'aria-describedby': `${id}-note` };
}

interface LabelledProps extends Labelling {
  id: string;
  className?: string;
  children: ReactNode;
}

/** A form control with its label above and its hint or error below. */
export function Labelled({ id, label, hint, error, className, children }: LabelledProps): ReactNode {
  const message = error === true ? null : error;
  return (
    <div className={className}>
      <label htmlFor={id} className="mb-1.5 block text-sm font-semibold">
        {label}
      </label>
      <div className="relative">{children}</div>
      <p
        id={`${id}-note`}
        aria-live="polite"
        className={clsx('text-sm not-empty:mt-1.5', message ? 'text-danger' : 'text-muted')}
      >
        {message || hint}
      </p>
    </div>
  );
}
