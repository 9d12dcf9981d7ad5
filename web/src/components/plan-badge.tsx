import type { PlanId } from '@sparven/shared/domain/plans';
import { clsx } from 'clsx';
import { Crown, Gem } from 'lucide-react';
import type { ReactNode } from 'react';

const LOOKS = {
  premium: { name: 'Premium', Icon: Gem, metal: 'from-[#f1f4f8] to-[#b9c2ce] ring-[#8f9aa9]' },
  platinum: { name: 'Platinum', Icon: Crown, metal: 'from-[#fdeea6] to-[#e0ac28] ring-[#b8860b]' },
};

/** Silver or gold. Basic has none. */
export function PlanBadge({ plan, className }: { plan: PlanId; className?: string }): ReactNode {
  if (plan === 'basic') return null;
  const { name, Icon, metal } = LOOKS[plan];
  return (
    <span
      className={clsx(
        'text-bark inline-flex items-center gap-1.5 rounded-full bg-linear-135 px-2.5 py-1 text-xs font-semibold ring-1 ring-inset',
        metal,
        className,
      )}
    >
      <Icon className="size-3.5" />
      {name}
    </span>
  );
}
