import type { LeaderboardRow } from '@sparven/shared/client/leaderboard';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Badge } from '../../../components/badge.tsx';
import { PlanBadge } from '../../../components/plan-badge.tsx';
import { formatKronor, formatNumber } from '../../../lib/format.ts';
import { PodiumBadge } from './podium-badge.tsx';
import { useLeaderboardTexts } from './texts.ts';

interface MemberRowProps {
  member: LeaderboardRow;
  isOwn: boolean;
  onOpen: () => void;
}

export function MemberRow({ member, isOwn, onOpen }: MemberRowProps): ReactNode {
  const t = useLeaderboardTexts();
  const { rank, username, total_savings: total, subscription_tier: plan } = member;
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      onClick={onOpen}
      className={clsx(
        'hover:bg-ink/5 flex min-h-12 w-full cursor-pointer items-center gap-3 rounded-lg border border-transparent px-2 py-2 text-left sm:px-3',
        isOwn && 'bg-honey/15',
        total === null && 'text-muted',
      )}
    >
      <span className="font-display min-w-6 text-center text-lg">{rank ? formatNumber(rank) : '–'}</span>{' '}
      <span className="flex min-w-0 grow flex-wrap items-center gap-x-2 gap-y-1">
        <span className="font-semibold wrap-anywhere">{username}</span> <PodiumBadge rank={rank} total={total} />{' '}
        <PlanBadge plan={plan} /> {isOwn && <Badge tone="brand">{t('you')}</Badge>}
      </span>{' '}
      <span className="shrink-0 tabular-nums">{total === null ? t('private') : formatKronor(total)}</span>
    </button>
  );
}
