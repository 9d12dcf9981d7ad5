import type { ReactNode } from 'react';
import { ButtonLink } from '../../components/button.tsx';
import { CheckList } from '../../components/check-list.tsx';
import { useSession } from '../../lib/backend.ts';
import { useTexts } from './texts.ts';

const BENEFITS = ['savings', 'levels', 'wishlist', 'leaderboard'] as const;

export function AccountBenefits(): ReactNode {
  const t = useTexts();
  const visitor = useSession(({ session, loading }) => !session && !loading);
  if (!visitor) return null;
  return (
    <section aria-labelledby="account-benefits" className="page-width pb-12 md:pb-20">
      <div className="bg-brand-soft grid items-center gap-x-12 gap-y-5 rounded-3xl p-6 sm:p-10 lg:grid-cols-2">
        <div>
          <h2 id="account-benefits" className="font-display text-3xl">
            {t('account.title')}
          </h2>
          <p className="text-muted mt-3 text-lg">{t('account.lead')}</p>
        </div>
        <CheckList items={BENEFITS.map((benefit) => t(`account.${benefit}`))} className="text-lg lg:row-span-2" />
        <div className="flex flex-wrap gap-3">
          <ButtonLink to="/auth?tab=signup">{t('account.create')}</ButtonLink>
          <ButtonLink to="/auth" variant="outline">
            {t('account.signIn')}
          </ButtonLink>
        </div>
      </div>
    </section>
  );
}
