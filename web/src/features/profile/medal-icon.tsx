import type { Medal } from '@sparven/shared/domain/medals';
import { clsx } from 'clsx';
import { Cake, Crown, Egg, Feather, Gem, ShoppingBag, Sprout, TreeDeciduous, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

const ICONS: Record<Medal, LucideIcon> = {
  early_adopter: Egg,
  first_purchase: ShoppingBag,
  month_1: Feather,
  month_2: Sprout,
  month_3: TreeDeciduous,
  year_1: Cake,
  premium_subscriber: Gem,
  platinum_subscriber: Crown,
};

export function MedalIcon({ medal, isEarned }: { medal: Medal; isEarned: boolean }): ReactNode {
  const Icon = ICONS[medal];
  return (
    <span
      className={clsx(
        'grid size-12 shrink-0 place-items-center rounded-full',
        isEarned ? 'bg-honey text-bark ring-honey/30 ring-4' : 'border-line-strong text-muted border border-dashed',
      )}
    >
      <Icon className="size-5.5" />
    </span>
  );
}
