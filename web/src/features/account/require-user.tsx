import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { FullScreenSpinner } from '../../components/load-states.tsx';
import { useSession } from '../../lib/backend.ts';
import { signInPath } from '../../lib/sign-in-path.ts';

export default function RequireUser(): ReactNode {
  const { session, loading } = useSession();
  const { pathname, search } = useLocation();
  if (loading) return <FullScreenSpinner />;
  return session ? <Outlet /> : <Navigate replace to={signInPath(pathname + search)} />;
}
