import * as Radix from '@radix-ui/react-switch';
import { useId, type ComponentProps, type ReactNode } from 'react';

interface SwitchProps extends ComponentProps<typeof Radix.Root> {
  label: ReactNode;
  hint?: ReactNode;
}

export function Switch({ label, hint, ...control }: SwitchProps): ReactNode {
  const id = useId();
  return (
    <div className="flex items-center justify-between gap-4">
      <div className="min-w-0">
        <label htmlFor={id} className="font-semibold">
          {label}
        </label>
        <p id={`${id}-hint`} className="text-muted text-sm">
          {hint}
        </p>
      </div>
      <Radix.Root
        id={id}
        aria-describedby={`${id}-hint`}
        className="bg-line-strong data-[state=checked]:bg-success h-7 w-12 shrink-0 cursor-pointer rounded-full border-2 border-transparent transition-colors disabled:cursor-not-allowed disabled:opacity-50"
        {...control}
      >
        <Radix.Thumb className="bg-surface block size-6 rounded-full border border-transparent transition-transform data-[state=checked]:translate-x-5" />
      </Radix.Root>
    </div>
  );
}
