import { ChevronDown } from 'lucide-react';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { CONTROL, Labelled, describedBy, type Labelling } from './labelled.tsx';

interface SelectProps extends Labelling, Omit<ComponentProps<'select'>, 'children'> {
  options: readonly { value: string | number; label: string }[];
}

export function Select({ label, hint, error, className, options, ...select }: SelectProps): ReactNode {
  const id = useId();
  return (
    <Labelled id={id} label={label} hint={hint} error={error} className={className}>
      <select className={`${CONTROL} h-12 appearance-none truncate pr-10`} {...describedBy(id, error)} {...select}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      <ChevronDown className="text-muted pointer-events-none absolute top-3.5 right-3 size-5" />
    </Labelled>
  );
}
