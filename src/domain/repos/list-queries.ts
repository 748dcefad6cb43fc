import { setImmediate as nextTurn } from 'node:timers/promises';
import { type RawBuilder, type SqlBool, sql } from 'kysely';
import type { Store } from '../../storage/store.ts';
import type { RepoFilter, Sort } from './repo.ts';
import { tallyOf } from './rows.ts';
import { SEARCH_INDEXES } from './search-index.ts';
import { isUnmatchable, lookupFor } from './search-terms.ts';
import { ORDERS, type RepoRow, type RepoTables } from './tables.ts';

/** Texts checked between two turns of the event loop. */
const CHECKED_AT_ONCE = 2000;
/** Up to this many matches, sorting them all is quicker than looking for the first few. */
const FEW_MATCHES = 300;

type Condition = RawBuilder<SqlBool>;

/** The filter is folded, here and in all of this file. */
export interface Window extends RepoFilter {
  readonly sort: Sort;
  /** Values of the sort's columns. */
  readonly position: readonly number[] | undefined;
  readonly limit: number;
  readonly offset: number;
}

async function rowsOf<Row>(store: Store<RepoTables>, query: RawBuilder<Row>): Promise<Row[]> {
  return (await query.execute(store.db)).rows;
}

/** As one text, because a row for each would take ten times as long. */
async function idsOf(store: Store<RepoTables>, column: string, source: RawBuilder<unknown>): Promise<number[]> {
  const query = sql<{
    ids: string | null;
  }>`select string_agg(cast(${sql.ref(column)} as text), ',') as ids from ${source}`;
  const [row] = await rowsOf(store, query);
  return JSON.parse(`[${row?.ids ?? ''}]`);
}

function searchSql({ engine }: Store<RepoTables>, filter: RepoFilter) {
  const { matches, query, position } = SEARCH_INDEXES[engine];
  const lookup = lookupFor(filter);
  return {
    isExact: lookup.isExact,
    candidates: sql`repo_terms where ${matches(sql.val(query(lookup)))}`,
    isMatch: sql<SqlBool>`${position}(search_text, ${filter.search}) > 0`,
  };
}

export interface Matches {
  readonly total: number;
  /** Kept where the index could not tell alone, so that no page has to check the texts again. */
  readonly ids?: readonly number[];
}

/** Reads a tally, or the index entries that match. */
export async function findMatches(store: Store<RepoTables>, filter: RepoFilter): Promise<Matches> {
  if (isUnmatchable(filter)) return { total: 0 };
  if (!filter.search) {
    const tally = store.db.selectFrom('repo_tallies').select('value').where('name', '=', tallyOf(filter.language));
    return { total: (await tally.executeTakeFirst())?.value ?? 0 };
  }
  const { isExact, candidates, isMatch } = searchSql(store, filter);
  if (isExact) {
    const [row] = await rowsOf(store, sql<Matches>`select count(*) as total from ${candidates}`);
    return { total: row?.total ?? 0 };
  }
  const offered = await idsOf(store, 'rowid', candidates);
  const ids: number[] = [];
  for (let start = 0; start < offered.length; start += CHECKED_AT_ONCE) {
    if (start > 0) await nextTurn();
    const slice = offered.slice(start, start + CHECKED_AT_ONCE);
    ids.push(...(await idsOf(store, 'id', sql`repos where ${store.oneOf('id', slice)} and ${isMatch}`)));
  }
  return { total: ids.length, ids };
}

/** The rows in `window`. The work grows with the matches of its filter, never with the table. */
export async function readWindow(
  store: Store<RepoTables>,
  window: Window,
  { total, ids }: Matches,
): Promise<RepoRow[]> {
  const { sort, position, search, language, limit, offset } = window;
  if (offset >= total) return [];
  const columns = ORDERS[sort].map((column) => sql.ref(column));
  const order = sql.join(columns.map((column) => sql`${column} desc`));
  const select = (source: RawBuilder<unknown>, conditions: Condition[], count = limit, skipped = offset) =>
    sql<RepoRow>`select * from ${source} where ${sql.join([sql`true`, ...conditions], sql` and `)}
      order by ${order} limit ${count} offset ${skipped}`;
  const afterCursor: Condition[] = position ? [sql`(${sql.join(columns)}) < (${sql.join(position)})`] : [];
  const inList: Condition[] = language ? [sql`language_key = ${language}`, ...afterCursor] : afterCursor;
  if (!search) return rowsOf(store, select(sql`repos`, inList));

  const { candidates, isMatch } = searchSql(store, window);
  if (total > FEW_MATCHES) {
    // A common text fills a page from the head of the list. Looking ends where it would cost more than sorting.
    const rows = await rowsOf(store, select(sql`(${select(sql`repos`, inList, total, 0)}) as head`, [isMatch]));
    if (rows.length === limit) return rows;
  }
  const isAmongMatches = ids ? store.oneOf('id', ids) : sql`id in (select rowid from ${candidates})`;
  // The limit and offset keep the subquery whole, so that no planner can choose to walk the list instead.
  const matches = sql`(select * from repos where ${isAmongMatches} limit ${Number.MAX_SAFE_INTEGER} offset 0) as matches`;
  return rowsOf(store, select(matches, afterCursor));
}
