import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import { useSession } from '../../lib/backend.ts';
import type { MailLink } from './mail-link.ts';
import { useTexts } from './texts.ts';

/** Tells someone who followed a link in a mail how it went, once the session is known. */
export default function MailLinkArrival({ link }: { link: MailLink }): ReactNode {
  const t = useTexts();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const { session, loading } = useSession();

  const arrive = useEffectEvent(() => {
    if (link === 'recovery' || pathname === '/reset-password') {
      void navigate('/reset-password', { replace: true });
    } else if (!session) {
      toast.error(t('badLink.title'), { description: t('badLink.signIn') });
      void navigate('/auth', { replace: true });
    } else if (link === 'signup') {
      toast.success(t('confirm.done'));
    }
  });

  useEffect(() => {
    if (!loading) arrive();
  }, [loading]);

  return null;
}
