import { type Kysely, sql } from 'kysely';
import type { EngineName } from '../engine.ts';

export type Row = Record<string, unknown>;
export type AnyTables = Record<string, Row>;

export interface Table {
  readonly name: string;
  readonly key: readonly string[];
  /** Whether the engine assigns the key. */
  readonly isSerial: boolean;
}

/**
 * A service's tables, parents before children, as a SQLite store of it has them. Our bookkeeping is left out,
 * and so are search indexes, which each engine keeps in its own way.
 */
export async function tablesOf(sqlite: Kysely<unknown>): Promise<Table[]> {
  const { rows } = await sql<{ name: string; key: string; is_serial: number }>`
    select name, sql like '%autoincrement%' as is_serial,
      (select json_group_array(name order by pk) from pragma_table_info(tables.name) where pk > 0) as key
    from sqlite_schema as tables
    where name in (select name from pragma_table_list where type = 'table') and name not glob 'sqlite_*' and name not glob 'store_*'
    order by rowid`.execute(sqlite);
  return rows.map(({ name, key, is_serial }) => ({ name, key: JSON.parse(key), isSerial: is_serial === 1 }));
}

/** The last key that was assigned, which is above every key in the table if the newest row has been deleted. */
export async function lastSerial(db: Kysely<unknown>, engine: EngineName, { name, key }: Table): Promise<number> {
  const query =
    engine === 'sqlite'
      ? sql<{ last: number | null }>`select seq as last from sqlite_sequence where name = ${name}`
      : sql<{ last: number | null }>`select pg_sequence_last_value(pg_get_serial_sequence(${name}, ${key[0]})) as last`;
  return (await query.execute(db)).rows[0]?.last ?? 0;
}

/** Makes the engine assign keys above `last`, and above every key in the table. */
export async function continueSerial(
  db: Kysely<unknown>,
  engine: EngineName,
  { name, key }: Table,
  last: number,
): Promise<void> {
  const { rows } = await sql<{
    top: number | null;
  }>`select max(${sql.ref(String(key[0]))}) as top from ${sql.table(name)}`.execute(db);
  const top = Math.max(last, rows[0]?.top ?? 0);
  if (engine === 'postgres') {
    await sql`select setval(pg_get_serial_sequence(${name}, ${key[0]}), ${Math.max(top, 1)}, ${top > 0})`.execute(db);
  } else {
    await sql`delete from sqlite_sequence where name = ${name}`.execute(db);
    await sql`insert into sqlite_sequence values (${name}, cast(${top} as integer))`.execute(db);
  }
}
