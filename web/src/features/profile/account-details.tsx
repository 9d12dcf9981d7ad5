import type { Profile } from '@sparven/shared/client/profiles';
import type { ReactNode } from 'react';
import { formatDate } from '../../lib/format.ts';
import { keysOf } from '../../lib/keys-of.ts';
import { useTexts } from './texts.ts';

export function AccountDetails({ profile, email }: { profile: Profile; email?: string }): ReactNode {
  const t = useTexts();
  const details = {
    username: profile.username,
    name: profile.full_name,
    email,
    plan: t(`plans.${profile.subscription_tier}`),
    since: formatDate(profile.created_at),
  };
  return (
    <section className="card p-6 md:col-span-2">
      <h2 className="font-display text-xl">{t('account.title')}</h2>
      <dl className="divide-line mt-3 divide-y">
        {keysOf(details).map((detail) => (
          <div key={detail} className="flex flex-wrap justify-between gap-x-6 py-3">
            <dt className="text-muted">{t(`account.${detail}`)}</dt>
            <dd className="font-semibold wrap-anywhere">{details[detail] ?? '–'}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
