import { type Compilable, type Expression, type RawBuilder, sql } from 'kysely';
import type { Slot, Slots, Store } from './store.ts';

/**
 * Prepares a query that answers for one key, to be run for many: on PostgreSQL as one statement, and on SQLite,
 * which has no lateral join and no round trips, as a loop. The rows come grouped by key, in the keys' order.
 */
export function prepareEach<Tables, Values extends unknown[], Row>(
  store: Store<Tables>,
  build: (key: Slot<string>, ...slots: Slots<Values>) => Compilable<Row> & Expression<unknown>,
): (keys: readonly string[], ...values: Values) => Promise<Row[][]> {
  if (store.engine === 'sqlite') {
    const run = store.prepare<[string, ...Values], Row>(build);
    return (keys, ...values) => Promise.all(keys.map((key) => run(key, ...values)));
  }

  type Placed = Row & { place: number };
  const buildForAll = (keys: Slot<readonly string[]>, ...slots: Slots<Values>): Compilable<Placed> => ({
    compile: () =>
      sql<Placed>`select asked.place, found.*
        from unnest(${keys}::text[]) with ordinality as asked(key, place)
        cross join lateral ${build(sql`asked.key`, ...slots)} as found`.compile(store.db),
  });
  const run = store.prepare<[readonly string[], ...Values], Placed>(buildForAll, build.length);
  return async (keys, ...values) => {
    const groups = keys.map((): Row[] => []);
    for (const row of await run(keys, ...values)) groups[row.place - 1]?.push(row);
    return groups;
  };
}

/** For a prepared query's `limit`. SQLite plans a statement again on every run whose limit is a bare parameter. */
export function limitOf(count: Slot<number>): RawBuilder<number> {
  return sql`${count} + 0`;
}
