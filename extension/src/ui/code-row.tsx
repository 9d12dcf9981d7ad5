import type { ReactElement, ReactNode } from 'react';
import { Code } from './code.tsx';
import { CopyButton } from './copy-button.tsx';

interface CodeRowProps {
  code: string;
  discount?: string;
  /** Lines of small print under the code. */
  children?: ReactNode;
  action?: ReactNode;
}

export function CodeRow({ code, discount, children, action }: CodeRowProps): ReactElement {
  return (
    <li className="py-2 pr-1.5 pl-3">
      <div className="flex items-center">
        <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2 pr-1">
          <Code>{code}</Code>
          {discount && <span className="text-success text-sm font-semibold wrap-anywhere">{discount}</span>}
        </div>
        {action}
        <CopyButton code={code} />
      </div>
      <div className="text-muted space-y-0.5 pr-1.5 text-xs wrap-anywhere">{children}</div>
    </li>
  );
}

export function Rows({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <ul aria-label={label} className="divide-line border-line bg-surface divide-y rounded-lg border">
      {children}
    </ul>
  );
}
