import type { ReactNode } from 'react';

/** A command or an address to type exactly. One click selects all of it. */
export function Literal({ children }: { children: string }): ReactNode {
  return (
    <code className="border-line bg-sunken text-ink block w-fit rounded-md border px-3 py-2 font-mono text-sm wrap-anywhere select-all">
      {children}
    </code>
  );
}
