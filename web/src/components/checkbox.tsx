import { useId, type ComponentProps, type ReactNode } from 'react';

interface CheckboxProps extends ComponentProps<'input'> {
  label: ReactNode;
  hint?: ReactNode;
}

export function Checkbox({ label, hint, ...input }: CheckboxProps): ReactNode {
  const id = useId();
  return (
    <div className="flex gap-3">
      <input
        id={id}
        type="checkbox"
        aria-describedby={`${id}-hint`}
        className="accent-brand size-6 shrink-0"
        {...input}
      />
      <div>
        <label htmlFor={id}>{label}</label>
        <p id={`${id}-hint`} aria-live="polite" className="text-muted text-sm">
          {hint}
        </p>
      </div>
    </div>
  );
}
