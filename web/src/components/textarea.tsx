import { clsx } from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { CONTROL, Labelled, describedBy, type Labelling } from './labelled.tsx';

interface TextareaProps extends Labelling, ComponentProps<'textarea'> {
  monospace?: boolean;
}

export function Textarea({ label, hint, error, className, monospace, ...textarea }: TextareaProps): ReactNode {
  const id = useId();
  return (
    <Labelled id={id} label={label} hint={hint} error={error} className={className}>
      <textarea
        rows={4}
        className={clsx(CONTROL, 'block py-3', monospace && 'font-mono text-sm leading-6')}
        {...describedBy(id, error)}
        {...textarea}
      />
    </Labelled>
  );
}
