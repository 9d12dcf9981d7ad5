import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { toast } from 'sonner';
import { LoadFailed, Skeletons } from '../../../components/load-states.tsx';
import { useAdminTexts } from '../texts.ts';

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** A failed refresh keeps what is shown, and says so in a toast. */
export function Loaded<Data>({ query: { data, isError, refetch }, children }: LoadedProps<Data>): ReactNode {
  const t = useAdminTexts();
  useEffect(() => {
    if (isError) toast.error(t('list.failed'), { id: 'admin-load-failed', description: t('refusals.other') });
  }, [isError, t]);

  if (data !== undefined) return children(data);
  if (isError) return <LoadFailed message={t('list.failed')} onRetry={refetch} />;
  return <Skeletons count={4} className="grid gap-3" itemClassName="h-16" />;
}
