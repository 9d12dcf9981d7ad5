import { clsx } from 'clsx';
import { Info, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

const TONES = {
  info: { ground: 'bg-sunken', accent: 'text-muted', Icon: Info },
  warning: { ground: 'bg-warning-soft', accent: 'text-warning', Icon: TriangleAlert },
  danger: { ground: 'bg-danger-soft', accent: 'text-danger', Icon: TriangleAlert },
};

export function Notice({ tone, children }: { tone: keyof typeof TONES; children: ReactNode }): ReactElement {
  const { ground, accent, Icon } = TONES[tone];
  return (
    <div className={clsx('flex gap-2.5 rounded-md p-3 text-sm', ground)}>
      <Icon className={clsx('mt-0.5 size-4 shrink-0', accent)} />
      <div className="min-w-0 flex-1 space-y-2 wrap-anywhere">{children}</div>
    </div>
  );
}
