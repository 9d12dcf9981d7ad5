import { ChevronDown } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';

/** Its content is rendered only once opened, so a shop with many codes gets its offer as fast as any. */
export function More({ label, children }: { label: string; children: ReactNode }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <details className="group" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="hover:text-brand flex min-h-6 w-fit cursor-pointer list-none items-center gap-1 rounded-sm text-xs font-semibold -outline-offset-1">
        {label}
        <ChevronDown className="size-3.5 group-open:rotate-180" />
      </summary>
      <div className="pt-2">{open && children}</div>
    </details>
  );
}
