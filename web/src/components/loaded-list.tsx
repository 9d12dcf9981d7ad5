import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Empty, LoadFailed, Skeletons } from './load-states.tsx';

interface LoadedListProps<Item> {
  query: Pick<UseQueryResult, 'isError' | 'refetch'> & { data: readonly Item[] | undefined };
  texts: { empty: string; failed: string };
  skeletons: { count: number; className: string };
  className: string;
  children: (item: Item) => ReactNode;
}

/** A list from the backend in each of its states: loading, failed, empty and loaded. */
export function LoadedList<Item extends { id: number | string }>({
  query,
  texts,
  skeletons,
  className,
  children,
}: LoadedListProps<Item>): ReactNode {
  if (!query.data && query.isError) return <LoadFailed message={texts.failed} onRetry={query.refetch} />;
  if (!query.data)
    return <Skeletons count={skeletons.count} className={className} itemClassName={skeletons.className} />;
  if (query.data.length === 0) return <Empty message={texts.empty} />;
  return (
    <ul className={className}>
      {query.data.map((item) => (
        <li key={item.id} className="grid min-w-0 grid-cols-1">
          {children(item)}
        </li>
      ))}
    </ul>
  );
}
