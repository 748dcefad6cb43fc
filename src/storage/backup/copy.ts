import { type Kysely, sql } from 'kysely';
import type { EngineName } from '../engine.ts';
import type { Store } from '../store.ts';
import { type AnyTables, continueSerial, lastSerial, type Row, type Table } from './tables.ts';

const BATCH_BYTES = 4 * 2 ** 20;
/** Both engines take 32,766 parameters in a statement. */
const BATCH_VALUES = 30_000;
const FIRST_BATCH_ROWS = 16;

export interface View {
  readonly engine: EngineName;
  readonly db: Kysely<unknown>;
}

function weigh(rows: readonly Row[]): number {
  let bytes = 0;
  for (const row of rows) for (const column in row) bytes += (row[column] as { length?: number } | null)?.length ?? 8;
  return bytes;
}

/** All rows in key order, in batches that grow for as long as they stay light. */
async function* batchesFrom(db: Kysely<AnyTables>, { name, key }: Table): AsyncGenerator<Row[]> {
  const columns = sql.join(key.map(sql.ref));
  const all = db.selectFrom(name).selectAll().orderBy(columns);
  let [query, limit] = [all, FIRST_BATCH_ROWS];
  for (;;) {
    const rows = await query.limit(limit).execute();
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    query = all.where(sql<boolean>`(${columns}) > (${sql.join(key.map((column) => last[column]))})`);
    limit = Math.ceil(
      Math.min(2 * limit, (rows.length * BATCH_BYTES) / weigh(rows), BATCH_VALUES / Object.keys(last).length),
    );
  }
}

/** Makes `tables` in `target` hold what they hold in `source`, whichever engine each is. */
export async function copyTables(
  tables: readonly Table[],
  source: View,
  target: Store<unknown>,
  onRows: (count: number) => void,
): Promise<void> {
  const store = target as Store<AnyTables>;
  for (const { name } of tables.toReversed()) await store.write(({ db }) => db.deleteFrom(name).execute());
  for (const table of tables) {
    for await (const rows of batchesFrom(source.db as Kysely<AnyTables>, table)) {
      await store.write(({ db }) => db.insertInto(table.name).values(rows).execute());
      onRows(rows.length);
    }
    if (!table.isSerial) continue;
    // Keys that the target gave out after the backup was taken may still be known outside it.
    const last = Math.max(
      await lastSerial(source.db, source.engine, table),
      await lastSerial(target.db, target.engine, table),
    );
    await target.write(({ db }) => continueSerial(db, target.engine, table, last));
  }
}
