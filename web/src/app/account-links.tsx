import { BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Button, ButtonLink } from '../components/button.tsx';
import { loadAuth, useSession } from '../lib/backend.ts';
import { useAdminCheck } from '../lib/use-admin-check.ts';
import { useTexts } from './texts.ts';

const LOOK = { variant: 'quiet', size: 'sm', className: 'max-xl:border-line-strong xl:px-2.5' } as const;

export function AccountLinks(): ReactNode {
  const t = useTexts();
  const navigate = useNavigate();
  const { session, loading } = useSession();
  const adminCheck = useAdminCheck();

  async function signOut(): Promise<void> {
    // Home first, or a protected page would answer by asking for a sign-in.
    await navigate('/', { flushSync: true });
    // Without the scope, Supabase would end the extension's session and other devices' too.
    const { error } = await (await loadAuth()).signOut({ scope: 'local' });
    if (error) console.warn('Signed out here, but the server could not be told:', error);
  }

  if (loading) return null;
  if (!session)
    return (
      <ButtonLink to="/auth" {...LOOK}>
        {t('header.signIn')}
      </ButtonLink>
    );
  return (
    <>
      {adminCheck === 'admin' && (
        <ButtonLink to="/admin/coupons" {...LOOK}>
          {t('header.admin')}
        </ButtonLink>
      )}
      <ButtonLink to="/watch" title={t('links.watch')} {...LOOK}>
        <BellRing />
        <span className="xl:sr-only">{t('links.watch')}</span>
      </ButtonLink>
      <ButtonLink to="/profile" {...LOOK}>
        {t('header.profile')}
      </ButtonLink>
      <Button onClick={signOut} {...LOOK}>
        {t('header.signOut')}
      </Button>
    </>
  );
}
