import type { ReactElement } from 'react';

/** Stands in for a shop's logo: fetching one would tell a server which shop it is. */
export function Initial({ of: name }: { of: string }): ReactElement {
  return (
    <span
      aria-hidden
      className="bg-brand-soft font-display text-brand grid size-9 shrink-0 place-items-center rounded-md text-lg uppercase"
    >
      {[...name][0]}
    </span>
  );
}
