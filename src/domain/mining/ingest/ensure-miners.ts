import type { ColumnOf, RowOf } from '../tables.ts';
import type { Applying } from './applying.ts';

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
