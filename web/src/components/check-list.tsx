import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';

export function CheckList({ items, className }: { items: readonly string[]; className?: string }): ReactNode {
  return (
    <ul className={clsx('grid content-start gap-2.5', className)}>
      {items.map((item) => (
        <li key={item} className="flex gap-2.5">
          <Check className="text-success mt-1 size-4.5 shrink-0" strokeWidth={3} />
          {item}
        </li>
      ))}
    </ul>
  );
}
