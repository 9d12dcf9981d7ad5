import type { ReactNode } from 'react';

/** A value with a quieter line under it. */
export function TwoLines({ first, second }: Record<'first' | 'second', ReactNode>): ReactNode {
  return (
    <>
      {first} <span className="text-muted block font-normal">{second}</span>
    </>
  );
}
