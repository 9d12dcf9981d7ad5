import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ask } from '../messages/bus.ts';
import { Card } from './card.tsx';
import { SiteLink } from './site-link.tsx';
import { change, showSignIn, usePopup } from './store.ts';

function SignInLink(): ReactElement {
  const { t } = useTranslation('popup');
  return (
    <button type="button" className="link" onClick={() => showSignIn(true)}>
      {t('account.signIn')}
    </button>
  );
}

/** Nothing while the shopper is signed in. */
export function SignInPrompt({ reason }: { reason: string }): ReactElement | null {
  const { t } = useTranslation('popup');
  const account = usePopup((state) => state.account);
  if (account && !account.isExpired) return null;
  return (
    <Card title={t('account.title')} action={<SignInLink />}>
      <p className={account && 'text-warning font-semibold'}>{account ? t('account.expired') : reason}</p>
    </Card>
  );
}

export function AccountCard(): ReactElement {
  const { t } = useTranslation('popup');
  const account = usePopup((state) => state.account);
  if (!account) return <SignInPrompt reason={t('account.why')} />;
  return (
    <Card
      title={t('account.title')}
      action={
        <button type="button" className="link" onClick={() => void change(() => ask('sign-out', null))}>
          {t('account.signOut')}
        </button>
      }
    >
      <p className="text-ink text-sm wrap-anywhere">{account.email}</p>
      <p className="flex flex-wrap items-center justify-between gap-x-2">
        {account.isExpired ? t('account.expired') : t(`account.plans.${account.plan}`)}
        {account.isExpired ? <SignInLink /> : <SiteLink to="/profile">{t('account.profile')}</SiteLink>}
      </p>
    </Card>
  );
}
