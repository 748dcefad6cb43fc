import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useUrlQuery, withQuery } from '../address-bar.ts';
import { Empty, Unread } from './page.tsx';

interface TableProps<Row> {
  rows: readonly Row[] | null;
  /** Each column's heading, and how to fill its cells. */
  columns: Readonly<Record<string, (row: Row) => ReactNode>>;
  /** The headings of the columns that hold figures. */
  figures?: readonly string[];
  /** The headings of the columns that need a whole line on a phone. */
  wide?: readonly string[];
  actions?(row: Row): ReactNode;
  empty: ReactNode;
}

/** A column of nulls is left out. Where there is no room for columns, each row becomes a block of labelled values. */
export function Table<Row extends object>({
  rows,
  columns,
  figures = [],
  wide = [],
  actions,
  empty,
}: TableProps<Row>): ReactNode {
  if (!rows) return <Unread />;
  if (rows.length === 0) return <Empty>{empty}</Empty>;
  const shown = Object.entries(columns).filter(([, cell]) => rows.some((row) => cell(row) !== null));
  const classOf = (heading: string): string | undefined => {
    if (figures.includes(heading)) return 'figure';
    return wide.includes(heading) ? 'wide' : undefined;
  };
  return (
    <table>
      <thead>
        <tr>
          {shown.map(([heading]) => (
            <th key={heading} scope="col" className={classOf(heading)}>
              {heading}
            </th>
          ))}
          {actions && (
            <th scope="col">
              <span className="hidden-label">Actions</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={'id' in row ? String(row.id) : index}>
            {shown.map(([heading, cell]) => (
              <td key={heading} data-heading={heading} className={classOf(heading)}>
                {cell(row) ?? '–'}
              </td>
            ))}
            {actions && (
              <td className="actions">
                <div className="row">{actions(row)}</div>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface PagerProps {
  of: { pageInfo: { hasNextPage: boolean; endCursor: string | null } };
  /** The name of the cursor in the address, where a page has several lists. */
  cursor?: string;
}

export function Pager({ of: { pageInfo }, cursor = 'after' }: PagerProps): ReactNode {
  const isFirst = !useUrlQuery().has(cursor);
  if (isFirst && !pageInfo.hasNextPage) return null;
  return (
    <div className="row pager">
      {!isFirst && (
        <Link className="button" href={withQuery({ [cursor]: null })}>
          First page
        </Link>
      )}
      {pageInfo.hasNextPage && (
        <Link className="button" href={withQuery({ [cursor]: pageInfo.endCursor })}>
          Next page
        </Link>
      )}
    </div>
  );
}
