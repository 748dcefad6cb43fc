import { type CompiledQuery, type Insertable, type Kysely, sql } from 'kysely';

const ROWS_A_STATEMENT = 50;

interface OnConflict<Column> {
  /** What the given values do to the stored ones. */
  readonly mode?: 'set' | 'add';
  /** These stay as they are stored. */
  readonly keep?: readonly Column[];
}

/** Inserts rows that all have the same columns. Where one with the same `key` exists, the others are set or added to. */
export async function upsert<Tables, Name extends keyof Tables & string>(
  db: Kysely<Tables>,
  table: Name,
  key: readonly (keyof Tables[Name] & string)[],
  rows: readonly Insertable<Tables[Name]>[],
  { mode = 'set', keep = [] }: OnConflict<keyof Tables[Name] & string> = {},
): Promise<void> {
  const given = Object.keys(rows[0] ?? {}) as (keyof Insertable<Tables[Name]> & string)[];
  const columns = given.filter((column) => ![...key, ...keep].includes(column as never));
  const valueFor = (column: string): unknown =>
    mode === 'set'
      ? sql.ref(`excluded.${column}`)
      : sql`${sql.ref(`${table}.${column}`)} + ${sql.ref(`excluded.${column}`)}`;
  const update = Object.fromEntries(columns.map((column) => [column, valueFor(column)]));
  let statement: CompiledQuery | undefined;
  for (let start = 0; start < rows.length; start += ROWS_A_STATEMENT) {
    const some = rows.slice(start, start + ROWS_A_STATEMENT);
    const parameters: unknown[] = [];
    for (const row of some) for (const column of given) parameters.push(row[column]);
    // Building a statement costs as much as running it, so the next rows reuse it.
    if (statement?.parameters.length !== parameters.length) {
      statement = db
        .insertInto(table)
        // Kysely orders the columns as the row that it is shown does, and the parameters follow the first row.
        .values(some.map(() => rows[0]) as never)
        .onConflict((conflict) => conflict.columns(key as never).doUpdateSet(update as never))
        .compile();
    }
    await db.executeQuery({ ...statement, parameters });
  }
}
