import type { Page, Range } from '@sparven/shared/client/admin/call';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { DataTable, type Column } from '../../components/data-table.tsx';
import { Empty } from '../../components/load-states.tsx';
import { Pager } from '../../components/pager.tsx';
import { WhenLoaded } from '../../components/when-loaded.tsx';

interface PagedTableProps<Row> {
  queryKey: readonly unknown[];
  fetchPage: (range: Range) => Promise<Page<Row>>;
  size: number;
  texts: { label: string; empty: string; failed: string };
  columns: readonly Column<Row>[];
  /** Actions on the rows that are shown. */
  children?: (rows: Row[]) => ReactNode;
}

export function PagedTable<Row extends { id: number }>(props: PagedTableProps<Row>): ReactNode {
  const { queryKey, fetchPage, size, texts, columns, children } = props;
  const [page, setPage] = useState(1);
  const query = useQuery({
    queryKey: [...queryKey, page],
    queryFn: () => fetchPage({ offset: (page - 1) * size, limit: size }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  const pages = query.data ? Math.max(1, Math.ceil(query.data.total / size)) : page;
  // The last page has been emptied.
  if (page > pages) setPage(pages);

  return (
    <WhenLoaded query={query} failed={texts.failed} className="h-48">
      {({ rows }) =>
        rows.length === 0 ? (
          <Empty message={texts.empty} />
        ) : (
          <div>
            <DataTable label={texts.label} columns={columns} rows={rows} rowKey={({ id }) => id} />
            {children && <div className="mt-4 flex flex-wrap justify-end gap-3">{children(rows)}</div>}
            <Pager page={page} pages={pages} onChange={setPage} />
          </div>
        )
      }
    </WhenLoaded>
  );
}
