import { useEffect, type ReactNode } from 'react';
import { Navigate, Outlet } from 'react-router-dom';
import { toast } from 'sonner';
import { FullScreenSpinner } from '../../components/load-states.tsx';
import { useAdminCheck } from '../../lib/use-admin-check.ts';
import { useTexts } from './texts.ts';

/** Goes inside RequireUser. */
export default function RequireAdmin(): ReactNode {
  const t = useTexts();
  const check = useAdminCheck();

  useEffect(() => {
    if (check === 'failed' || check === 'notAdmin') {
      toast.error(t('admin.denied'), { id: 'admin-denied', description: t(`admin.${check}`) });
    }
  }, [check, t]);

  if (check === 'admin') return <Outlet />;
  if (check !== 'checking') return <Navigate replace to="/" />;
  return (
    <FullScreenSpinner>
      <p lang="en">{t('admin.verifying')}</p>
    </FullScreenSpinner>
  );
}
