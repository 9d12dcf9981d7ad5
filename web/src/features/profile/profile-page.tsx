import { loadOwnProfile } from '@sparven/shared/client/profiles';
import { useQuery } from '@tanstack/react-query';
import { Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../components/button.tsx';
import { IconCard } from '../../components/icon-card.tsx';
import { LoadFailed, Skeletons } from '../../components/load-states.tsx';
import { PageHeading } from '../../components/page-heading.tsx';
import { StatCards } from '../../components/stat-cards.tsx';
import { useCommonTexts } from '../../components/texts.ts';
import { tables, useSession } from '../../lib/backend.ts';
import { formatKronor, formatNumber } from '../../lib/format.ts';
import { AccountDetails } from './account-details.tsx';
import { useTexts } from './texts.ts';

function ProfileContent(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const user = useSession(({ session }) => session?.user);
  const {
    data: profile,
    isPending,
    isError,
    refetch,
  } = useQuery({
    queryKey: ['profile', user?.id],
    queryFn: () => (user ? loadOwnProfile(tables, user) : null),
  });

  if (isPending) return <Skeletons count={3} className="grid gap-4 md:grid-cols-3" itemClassName="h-32" />;
  if (!profile) return <LoadFailed message={t(isError ? 'failed' : 'missing')} onRetry={refetch} />;
  const totals = [
    { label: t('totals.savings'), value: formatKronor(profile.total_savings) },
    { label: t('totals.points'), value: formatNumber(profile.total_points) },
    { label: t('totals.level'), value: profile.current_level },
  ];
  return (
    <>
      <StatCards stats={totals} className="md:grid-cols-3" />
      <div className="mt-4 grid gap-4 md:grid-cols-3">
        <AccountDetails profile={profile} email={user?.email} />
        <IconCard icon={Puzzle} heading="h2" title={t('install.title')} text={t('install.text')}>
          <ButtonLink to="/installera">{common('install')}</ButtonLink>
        </IconCard>
      </div>
    </>
  );
}

export function ProfilePage({ badge, plan, wishlist }: Record<'badge' | 'plan' | 'wishlist', ReactNode>): ReactNode {
  const t = useTexts();
  return (
    <>
      <PageHeading title={t('title')}>{badge}</PageHeading>
      <div className="page-width py-10 md:py-14">
        <ProfileContent />
        {plan}
        {wishlist}
      </div>
    </>
  );
}
