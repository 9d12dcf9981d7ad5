import type { ReactElement } from 'react';

/** A discount code, set like a small coupon. One click selects all of it. */
export function Code({ children }: { children: string }): ReactElement {
  return (
    <span
      translate="no"
      className="border-line-strong bg-surface text-ink inline-block max-w-full rounded-sm border border-dashed px-1.5 py-0.5 font-mono text-xs font-bold wrap-anywhere select-all"
    >
      {children}
    </span>
  );
}
