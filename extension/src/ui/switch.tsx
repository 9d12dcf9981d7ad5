import { clsx } from 'clsx';
import type { ComponentProps, ReactElement } from 'react';

export function Switch({
  isOn,
  className,
  children,
  ...rest
}: ComponentProps<'button'> & { isOn: boolean }): ReactElement {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={isOn}
      className={clsx(
        'group flex min-h-6 cursor-pointer items-center gap-2 rounded-sm text-left font-medium',
        className,
      )}
      {...rest}
    >
      <span className="bg-line-strong group-aria-checked:bg-brand flex h-4.5 w-8 shrink-0 items-center rounded-full border border-transparent px-px group-aria-checked:justify-end">
        <span className="bg-surface size-3.5 rounded-full border border-transparent" />
      </span>
      {children}
    </button>
  );
}
