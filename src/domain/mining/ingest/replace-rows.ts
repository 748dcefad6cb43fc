import type { Insertable } from 'kysely';
import { upsert } from '../../../storage/upsert.ts';
import type { ColumnOf, KeyedRow, MiningTables, RowOf } from '../tables.ts';
import type { Applying } from './applying.ts';

type KeyedTable = 'mining_pools' | 'mining_blocks' | 'mining_rewards' | 'mining_payouts' | 'mining_readings';

/** The rows of `table` that have one of `keys`, by key. */
export async function rowsByKey<Name extends KeyedTable, Row = RowOf<Name>>(
  { db, store }: Pick<Applying, 'db' | 'store'>,
  table: Name,
  keys: readonly string[],
): Promise<Map<string, Row>> {
  if (keys.length === 0) return new Map();
  const rows = await db.selectFrom<KeyedTable>(table).selectAll().where(store.oneOf('key', keys)).execute();
  return new Map(rows.map((row) => [row.key, row as Row]));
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
export async function replaceRows<Name extends KeyedTable, Row extends KeyedRow & Insertable<MiningTables[Name]>>(
  tx: Pick<Applying, 'db' | 'store' | 'counts'>,
  table: Name,
  rows: readonly Row[],
  wins: (next: Row, stored: Row) => boolean = supersedes,
): Promise<Change<Row>[]> {
  const keys = rows.map(({ key }) => key);
  const stored = await rowsByKey<Name, Row>(tx, table, keys);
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
