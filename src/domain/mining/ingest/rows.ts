import type { Insertable, Selectable } from 'kysely';
import { upsert } from '../../../storage/upsert.ts';
import type { StoredPools } from '../stored/pools.ts';
import type { MiningTopics } from '../stored/source.ts';
import type { KeyedRow, MiningStore, MiningTables, MiningTransaction } from '../tables.ts';

type Table = keyof MiningTables;
type ColumnOf<Name extends Table> = keyof MiningTables[Name] & string;
export type RowOf<Name extends Table> = Selectable<MiningTables[Name]>;

/** Events that were not simply new. */
export interface Replacements {
  changed: number;
  unchanged: number;
}

/** A transaction that applies events. It holds the lock, so what it has read stays true. */
export interface Applying extends MiningTransaction {
  readonly store: MiningStore;
  readonly topics: MiningTopics;
  readonly pools: StoredPools;
  readonly now: number;
  readonly counts: Replacements;
}

/** The rows of `table` that have one of `keys`, by key. */
export async function rowsByKey<
  Name extends
    | 'mining_pools'
    | 'mining_blocks'
    | 'mining_rewards'
    | 'mining_reward_days'
    | 'mining_payouts'
    | 'mining_readings',
>(
  { db, store }: Pick<Applying, 'db' | 'store'>,
  table: Name,
  keys: readonly string[],
): Promise<Map<string, RowOf<Name>>> {
  if (keys.length === 0) return new Map();
  const rows = await db
    .selectFrom(table as 'mining_pools')
    .selectAll()
    .where(store.oneOf('key', keys))
    .execute();
  return new Map(rows.map((row) => [row.key, row as RowOf<Name>]));
}

/** Some columns of these miners' rows, by key. Those that are new are added. */
export async function ensureMiners<Column extends ColumnOf<'mining_miners'>>(
  { db, store }: Applying,
  names: readonly { key: string; address: string }[],
  columns: readonly ('key' | Column)[],
): Promise<Map<string, Pick<RowOf<'mining_miners'>, 'key' | Column>>> {
  if (names.length === 0) return new Map();
  const selection = columns as readonly ColumnOf<'mining_miners'>[];
  const keys = names.map(({ key }) => key);
  const known = await db.selectFrom('mining_miners').select(selection).where(store.oneOf('key', keys)).execute();
  const miners = new Map(known.map((row) => [row.key, row]));
  const missing = new Map<string, { key: string; address: string }>();
  for (const { key, address } of names) if (!miners.has(key) && !missing.has(key)) missing.set(key, { key, address });
  if (missing.size === 0) return miners;
  const insertion = db.insertInto('mining_miners').values([...missing.values()]);
  for (const row of await insertion.returning(selection).execute()) miners.set(row.key, row);
  return miners;
}

export interface Change<Row> {
  readonly before: Row | undefined;
  readonly after: Row;
}

function isPending({ status }: { status?: string }): boolean {
  return status?.toLowerCase() === 'pending';
}

/** With an `updatedAt`, the newer wins. Without, the later arrival does, except that nothing returns to pending. */
export function supersedes(next: KeyedRow & { status?: string }, stored: KeyedRow & { status?: string }): boolean {
  return next.updated_at === null ? isPending(stored) || !isPending(next) : next.updated_at >= (stored.updated_at ?? 0);
}

/** Lets each of `rows` replace the one with its key, stores the outcome, and returns what it changed. */
export async function replaceRows<
  Name extends 'mining_pools' | 'mining_blocks' | 'mining_rewards' | 'mining_payouts' | 'mining_readings',
  Row extends KeyedRow & Insertable<MiningTables[Name]>,
>(
  tx: Pick<Applying, 'db' | 'store' | 'counts'>,
  table: Name,
  rows: readonly Row[],
  wins: (next: Row, stored: Row) => boolean = supersedes,
): Promise<Change<Row>[]> {
  const stored = (await rowsByKey(
    tx,
    table,
    rows.map(({ key }) => key),
  )) as Map<string, unknown> as Map<string, Row>;
  const changed = new Map<string, Row>();
  for (const row of rows) {
    const current = changed.get(row.key) ?? stored.get(row.key);
    const next = { ...row, updated_at: row.updated_at ?? current?.updated_at ?? null };
    const differs = (column: string): boolean => next[column as keyof Row] !== current?.[column as keyof Row];
    const replaces = !current || (wins(row, current) && Object.keys(next).some(differs));
    if (replaces) changed.set(row.key, next);
    if (current) tx.counts[replaces ? 'changed' : 'unchanged']++;
  }
  await upsert(tx.db, table, ['key' as ColumnOf<Name>], [...changed.values()]);
  return [...changed.values()].map((after) => ({ before: stored.get(after.key), after }));
}
