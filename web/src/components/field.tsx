import { clsx } from 'clsx';
import { Eye, EyeOff } from 'lucide-react';
import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from './button.tsx';
import { useCommonTexts } from './texts.ts';

interface FieldProps extends ComponentProps<'input'> {
  label: string;
  hint?: ReactNode;
  /** `true` marks the field as wrong when the message stands elsewhere. */
  error?: ReactNode;
}

export function Field({ label, hint, error, type, className, ...input }: FieldProps): ReactNode {
  const t = useCommonTexts();
  const id = useId();
  const [revealed, setRevealed] = useState(false);
  return (
    <div className={className}>
      <label htmlFor={id} className="mb-1.5 block text-sm font-semibold">
        {label}
      </label>
      <div className="relative">
        <input
          id={id}
          type={revealed ? 'text' : type}
          aria-invalid={error ? true : undefined}
          aria-describedby={`${id}-note`}
          className={clsx(
            'border-line-strong bg-surface text-ink placeholder:text-muted aria-invalid:border-danger h-12 w-full rounded-md border px-3.5',
            type === 'password' && 'pr-12',
          )}
          {...input}
        />
        {type === 'password' && (
          <Button
            variant="quiet"
            size="icon"
            className="absolute top-1 right-1"
            aria-label={t('showPassword')}
            aria-pressed={revealed}
            onClick={() => setRevealed(!revealed)}
          >
            {revealed ? <EyeOff /> : <Eye />}
          </Button>
        )}
      </div>
      <p
        id={`${id}-note`}
        aria-live="polite"
        className={clsx('text-sm not-empty:mt-1.5', error && error !== true ? 'text-danger' : 'text-muted')}
      >
        {error && error !== true ? error : hint}
      </p>
    </div>
  );
}
