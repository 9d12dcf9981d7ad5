import type { Profile } from '@sparven/shared/client/profiles';
import { fetchWishlist } from '@sparven/shared/client/wishlist';
import { earnedMedals, MEDALS } from '@sparven/shared/domain/medals';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Badge } from '../../components/badge.tsx';
import { Panel } from '../../components/panel.tsx';
import { tables } from '../../lib/backend.ts';
import { MedalIcon } from './medal-icon.tsx';
import { useTexts } from './texts.ts';

export function MedalsPanel({ profile }: { profile: Profile }): ReactNode {
  const t = useTexts();
  // Under the wishlist's own key, so that a removal shows here too.
  const wishlist = useQuery({ queryKey: ['wishlist', profile.user_id], queryFn: () => fetchWishlist(tables) });
  const earned = earnedMedals(profile, { hasWishlist: Boolean(wishlist.data?.items.length) });
  return (
    <Panel
      title={t('medals.title')}
      aside={<Badge tone="brand">{t('medals.tally', { earned: earned.length, all: MEDALS.length })}</Badge>}
    >
      <ul className="grid grid-cols-1 gap-x-4 gap-y-5 pt-1 sm:grid-cols-2 lg:grid-cols-4">
        {MEDALS.map((medal) => {
          const isEarned = earned.includes(medal);
          return (
            <li key={medal} className="flex items-center gap-3.5">
              <MedalIcon medal={medal} isEarned={isEarned} />
              <div className={isEarned ? undefined : 'text-muted'}>
                <p className="font-semibold">
                  {t(`medals.${medal}.name`)}
                  <span className="sr-only">: {t(isEarned ? 'medals.earned' : 'medals.locked')}</span>
                </p>
                <p className="text-muted text-sm">{t(`medals.${medal}.rule`)}</p>
              </div>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
