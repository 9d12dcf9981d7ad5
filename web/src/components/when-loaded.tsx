import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { LoadFailed, Skeletons } from './load-states.tsx';

interface WhenLoadedProps<Data> {
  query: Pick<UseQueryResult<Data>, 'data' | 'isError' | 'refetch'>;
  failed: string;
  /** The height of the skeleton. */
  className: string;
  children: (data: Data) => ReactNode;
}

/** What has loaded stays on the page when a later refetch fails. */
export function WhenLoaded<Data>({ query, failed, className, children }: WhenLoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.isError) return <LoadFailed message={failed} onRetry={query.refetch} />;
  return <Skeletons count={1} itemClassName={className} />;
}
