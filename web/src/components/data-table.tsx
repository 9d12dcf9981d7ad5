import { clsx } from 'clsx';
import type { Key, ReactNode } from 'react';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** `number` aligns to the right. `controls` does too, and leaves the header to screen readers. */
  kind?: 'number' | 'controls';
}

interface DataTableProps<Row> {
  /** The table's name for screen readers. */
  label: string;
  /** The first one names the row. */
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => Key;
}

/**
 * A table where there is room, and otherwise a card a row with each header beside its value.
 * The roles are spelled out because browsers drop them when a table's `display` changes.
 */
export function DataTable<Row>({ label, columns, rows, rowKey }: DataTableProps<Row>): ReactNode {
  return (
    <div className="card @container">
      <table role="table" aria-label={label} className="block w-full text-left text-sm @2xl:table">
        <thead role="rowgroup" className="text-muted @max-2xl:sr-only">
          <tr role="row" className="border-line border-b">
            {columns.map(({ header, kind }) => (
              <th
                key={header}
                role="columnheader"
                scope="col"
                className={clsx('px-3 py-3 font-semibold first:pl-5 last:pr-5', kind && 'text-right')}
              >
                <span className={kind === 'controls' ? 'sr-only' : undefined}>{header}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody role="rowgroup" className="divide-line block divide-y @2xl:table-row-group">
          {rows.map((row) => (
            <tr key={rowKey(row)} role="row" className="grid grid-cols-1 gap-2 p-4 @2xl:table-row">
              {columns.map((column, index) => (
                <Cell key={column.header} column={column} namesRow={index === 0}>
                  {column.cell(row)}
                </Cell>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface CellProps {
  column: Pick<Column<unknown>, 'header' | 'kind'>;
  namesRow: boolean;
  children: ReactNode;
}

function Cell({ column: { header, kind }, namesRow, children }: CellProps): ReactNode {
  const Tag = namesRow ? 'th' : 'td';
  return (
    <Tag
      role={namesRow ? 'rowheader' : 'cell'}
      scope={namesRow ? 'row' : undefined}
      className={clsx(
        'flex items-baseline gap-3 @2xl:table-cell @2xl:px-3 @2xl:py-3 @2xl:first:pl-5 @2xl:last:pr-5',
        namesRow && 'font-semibold',
      )}
    >
      {!namesRow && kind !== 'controls' && (
        <span aria-hidden className="text-muted w-24 shrink-0 @2xl:hidden">
          {header}
        </span>
      )}
      <div
        className={clsx(
          'min-w-0 grow',
          kind === undefined && 'wrap-anywhere @2xl:min-w-20',
          kind === 'number' && 'tabular-nums @2xl:text-right @2xl:whitespace-nowrap',
          kind === 'controls' && 'flex items-center gap-1.5 @max-2xl:flex-wrap @2xl:justify-end @2xl:whitespace-nowrap',
        )}
      >
        {children}
      </div>
    </Tag>
  );
}
