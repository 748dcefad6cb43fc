import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely';
import type { Store } from '../../storage/store.ts';
import { tallyOf } from './changes.ts';
import type { RepoFilter, Sort } from './repo.ts';
import { SEARCH_INDEXES } from './search-index.ts';
import { isUnmatchable, type Lookup, lookupFor } from './search-terms.ts';
import { ORDERS, type RepoRow, type RepoTables, type SortColumn } from './tables.ts';

// SQLite works on the serving thread, so these bound what a search does between two turns of the event loop.
const CHECKED_AT_ONCE = 2000;
const WALKED_AT_ONCE = 300;
const SORTED_AT_ONCE = 20_000;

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

function hasText({ engine }: Store<RepoTables>, { search }: RepoFilter): Condition {
  return sql`${SEARCH_INDEXES[engine].position}(search_text, ${search}) > 0`;
}

function entriesFor({ engine }: Store<RepoTables>, lookup: Lookup): RawBuilder<unknown> {
  const { matches, query } = SEARCH_INDEXES[engine];
  return sql`repo_terms where ${matches(sql.val(query(lookup)))}`;
}

let lastTurn = Promise.resolve();

/** Gives each caller a turn of the event loop to itself, so that other requests are served between two searches. */
function ownTurn(): Promise<void> {
  lastTurn = lastTurn.then(() => nextTurn());
  return lastTurn;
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
  await ownTurn();
  const lookup = lookupFor(filter);
  const candidates = entriesFor(store, lookup);
  if (lookup.isExact) {
    const [row] = await rowsOf(store, sql<Matches>`select count(*) as total from ${candidates}`);
    return { total: row?.total ?? 0 };
  }
  const offered = await idsOf(store, 'rowid', candidates);
  const ids: number[] = [];
  for (let start = 0; start < offered.length; start += CHECKED_AT_ONCE) {
    if (start > 0) await nextTurn();
    const slice = offered.slice(start, start + CHECKED_AT_ONCE);
    ids.push(...(await idsOf(store, 'id', sql`repos where ${store.oneOf('id', slice)} and ${hasText(store, filter)}`)));
  }
  return { total: ids.length, ids };
}

function orderOf(sort: Sort): RawBuilder<unknown> {
  return sql`order by ${sql.join(ORDERS[sort].map((column) => sql`${sql.ref(column)} desc`))}`;
}

/** All of a window's conditions but its search. An index holds them. */
function rangeOf({ sort, position, language }: Window): Condition {
  const columns = ORDERS[sort].map((column) => sql.ref(column));
  return sql`${language ? sql`language_key = ${language}` : sql`true`}
    and ${position ? sql`(${sql.join(columns)}) < (${sql.join(position)})` : sql`true`}`;
}

function readRange(store: Store<RepoTables>, source: RawBuilder<unknown>, window: Window): Promise<RepoRow[]> {
  const { sort, limit, offset } = window;
  const query = sql<RepoRow>`select * from ${source} where ${rangeOf(window)} ${orderOf(sort)} limit ${limit} offset ${offset}`;
  return rowsOf(store, query);
}

/** Goes down the list in short steps until the window is full. Gives up after `patience` rows. */
async function walkList(store: Store<RepoTables>, window: Window, patience: number): Promise<number[] | undefined> {
  const { sort, limit, offset } = window;
  const found: number[] = [];
  let { position } = window;
  for (let walked = 0; walked < patience; walked += WALKED_AT_ONCE) {
    const rows = await rowsOf(
      store,
      sql<Record<SortColumn, number> & { is_match: SqlBool }>`
        select ${sql.join(ORDERS[sort].map((column) => sql.ref(column)))}, ${hasText(store, window)} as is_match
        from repos where ${rangeOf({ ...window, position })} ${orderOf(sort)} limit ${WALKED_AT_ONCE}`,
    );
    for (const row of rows) if (row.is_match) found.push(row.id);
    const last = rows[WALKED_AT_ONCE - 1];
    if (!last || found.length >= offset + limit) return found.slice(offset, offset + limit);
    position = ORDERS[sort].map((column) => last[column]);
    await nextTurn();
  }
  return undefined;
}

/** The limit and offset keep the subquery whole, so that no planner can choose to scan the list instead. */
function reposWhere(condition: Expression<SqlBool>): RawBuilder<unknown> {
  return sql`(select * from repos where ${condition} limit ${Number.MAX_SAFE_INTEGER} offset 0) as chosen`;
}

/** A common text soon fills a page from the list's own order. The matches of a rare one are sorted. */
export async function readWindow(
  store: Store<RepoTables>,
  window: Window,
  { total, ids }: Matches,
): Promise<RepoRow[]> {
  if (window.offset >= total) return [];
  if (!window.search) return readRange(store, sql`repos`, window);
  const patience = total > SORTED_AT_ONCE ? Number.POSITIVE_INFINITY : total - WALKED_AT_ONCE;
  const met = await walkList(store, window, patience);
  if (met) return readRange(store, reposWhere(store.oneOf('id', met)), { ...window, offset: 0 });
  const candidates = entriesFor(store, lookupFor(window));
  const isAmongMatches = ids ? store.oneOf('id', ids) : sql<SqlBool>`id in (select rowid from ${candidates})`;
  return readRange(store, reposWhere(isAmongMatches), window);
}
