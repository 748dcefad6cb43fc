import { type Compilable, type Expression, type RawBuilder, sql } from 'kysely';
import type { Slot } from '../../../storage/store.ts';
import type { MiningStore } from '../tables.ts';

export type Slots<Args> = { [Name in keyof Args]: Slot<Args[Name]> };

/**
 * Prepares a query that answers for one key, to be run for many: on PostgreSQL as one statement, and on SQLite,
 * which has no lateral join and no round trips, as a loop. `build` gets the key, and a slot for each named argument.
 */
export function prepareEach<Args extends object, Row>(
  store: MiningStore,
  names: readonly (keyof NoInfer<Args>)[],
  build: (key: RawBuilder<string>, args: Slots<Args>) => Compilable<Row> & Expression<unknown>,
): (keys: readonly string[], args: Args) => Promise<Row[][]> {
  const prepare = <Result>(around: (first: Slot<string>, args: never) => Compilable<Result>) => {
    const positional = (first: Slot<string>, ...rest: Slot<unknown>[]): Compilable<Result> =>
      around(first, Object.fromEntries(names.map((name, index) => [name, rest[index]])) as never);
    // The store counts a query's arguments by the length of the function that builds it.
    const run = store.prepare<[string, ...unknown[]], Result>(
      Object.defineProperty(positional, 'length', { value: names.length + 1 }),
    );
    return (first: string | readonly string[], args: Args) => run(first as string, ...names.map((name) => args[name]));
  };

  if (store.engine === 'sqlite') {
    const run = prepare(build);
    return (keys, args) => Promise.all(keys.map((key) => run(key, args)));
  }
  const run = prepare<Row & { place: number }>((keys, args) => ({
    compile: () =>
      sql<Row & { place: number }>`select asked.place, found.*
        from unnest(${keys}::text[]) with ordinality as asked(key, place)
        cross join lateral ${build(sql`asked.key`, args)} as found`.compile(store.db),
  }));
  return async (keys, args) => {
    const groups = keys.map((): Row[] => []);
    for (const row of await run(keys, args)) groups[row.place - 1]?.push(row);
    return groups;
  };
}

/** The id of the miner with this key, inside a query. */
export function minerIdOf(key: RawBuilder<string>): RawBuilder<number> {
  return sql`(select id from mining_miners where mining_miners.key = ${key})`;
}

/** SQLite plans a statement again on every run whose limit is a bare parameter. */
export function limitOf(count: Slot<number>): RawBuilder<number> {
  return sql`${count} + 0`;
}
