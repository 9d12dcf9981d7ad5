import type { ReactNode } from 'react';

interface PlainTableProps {
  label: string;
  headings: readonly string[];
  /** A name, and then figures. */
  rows: readonly (readonly [string, ...ReactNode[]])[];
}

/** Narrow enough to stay a table on a phone. */
export function PlainTable({ label, headings, rows }: PlainTableProps): ReactNode {
  return (
    <table aria-label={label} className="w-full text-right text-xs tabular-nums sm:text-sm">
      <thead className="text-muted">
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col" className="pb-2 pl-2 font-semibold first:pl-0 first:text-left">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...figures]) => (
          <tr key={name} className="border-line border-t">
            <th scope="row" className="py-2.5 text-left font-semibold whitespace-nowrap">
              {name}
            </th>
            {figures.map((figure, column) => (
              <td key={column} className="pl-2 wrap-anywhere">
                {figure}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
