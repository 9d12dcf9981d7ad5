import { clsx } from 'clsx';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLeaderboardTexts } from './texts.ts';

const PODIUM = [
  { metal: 'gold', look: 'bg-honey' },
  { metal: 'silver', look: 'bg-[#d5d8dc]' },
  { metal: 'bronze', look: 'bg-[#e2a878]' },
] as const;

/** Everyone who has saved nothing shares a rank, so that gives no badge. */
export function PodiumBadge({ rank, total }: { rank: number | null; total: number | null }): ReactNode {
  const t = useLeaderboardTexts();
  const place = rank && total ? PODIUM[rank - 1] : undefined;
  if (!place) return null;
  return (
    <span
      className={clsx(
        'text-bark inline-flex items-center gap-1 rounded-full px-2.5 py-1 text-xs font-semibold',
        place.look,
      )}
    >
      <Trophy className="size-3" />
      {t(`podium.${place.metal}`)}
    </span>
  );
}
