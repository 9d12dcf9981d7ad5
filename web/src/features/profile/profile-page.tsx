import type { User } from '@sparven/shared/client/auth';
import type { ReactNode } from 'react';
import { LoadFailed, Skeletons } from '../../components/load-states.tsx';
import { PageHeading } from '../../components/page-heading.tsx';
import { StatCards } from '../../components/stat-cards.tsx';
import { useSession } from '../../lib/backend.ts';
import { formatKronor, formatNumber } from '../../lib/format.ts';
import { AccountDetails } from './account-details.tsx';
import { Leaderboard } from './leaderboard/leaderboard.tsx';
import { LevelPanel } from './level-panel.tsx';
import { MedalsPanel } from './medals-panel.tsx';
import { MonthlyStatistics } from './monthly-statistics.tsx';
import { OwnData } from './privacy/own-data.tsx';
import { useProfile } from './queries.ts';
import { SavingsChart } from './savings-chart.tsx';
import { useTexts } from './texts.ts';

type Slots = Record<'badge' | 'plan' | 'wishlist', ReactNode>;

const THIRDS = 'grid grid-cols-1 gap-4 lg:grid-cols-3';

function ProfileContent({ user, plan, wishlist }: { user: User } & Omit<Slots, 'badge'>): ReactNode {
  const t = useTexts();
  const { data: profile, isPending, isError, refetch } = useProfile(user);

  if (isPending) return <Skeletons count={3} className={THIRDS} itemClassName="h-32" />;
  if (!profile) return <LoadFailed message={t(isError ? 'failed' : 'missing')} onRetry={refetch} />;
  const totals = [
    { label: t('totals.savings'), value: formatKronor(profile.total_savings) },
    { label: t('totals.points'), value: formatNumber(profile.total_points) },
    { label: t('totals.level'), value: profile.current_level },
  ];
  return (
    <>
      <StatCards stats={totals} className="grid-cols-2 *:first:col-span-2 md:grid-cols-3 md:*:first:col-span-1" />
      <div className={THIRDS}>
        <SavingsChart profile={profile} className="lg:col-span-2" />
        <LevelPanel profile={profile} />
      </div>
      <MedalsPanel profile={profile} />
      {wishlist}
      <div className={`${THIRDS} items-start`}>
        <Leaderboard profile={profile} className="lg:col-span-2" />
        <div className="grid grid-cols-1 gap-4">
          <AccountDetails profile={profile} user={user} />
          <OwnData profile={profile} />
        </div>
      </div>
      <MonthlyStatistics profile={profile} />
      {plan}
    </>
  );
}

export function ProfilePage({ badge, ...slots }: Slots): ReactNode {
  const t = useTexts();
  const user = useSession(({ session }) => session?.user);
  return (
    <>
      <PageHeading title={t('title')} lead={t('lead')}>
        <div className="mt-4 empty:hidden">{badge}</div>
      </PageHeading>
      <div className="page-width grid grid-cols-1 gap-4 py-10 md:py-14">
        {user && <ProfileContent key={user.id} user={user} {...slots} />}
      </div>
    </>
  );
}
