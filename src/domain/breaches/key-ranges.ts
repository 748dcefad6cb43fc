import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Slot, Store } from '../../storage/store.ts';
import type { BreachTables, KeyRow, KeyTable } from './tables.ts';

/** Keeps one read to a few milliseconds, so that a large domain does not hold up other requests. */
const ROWS_PER_READ = 2000;

/** The rows whose keys go on with the same `word` after a prefix. */
export interface Group {
  readonly word: string;
  readonly rows: KeyRow[];
}

export interface KeyRanges {
  /** The loads that hold exactly this key. */
  loadsOf(key: string): Promise<{ load_id: number }[]>;
  /** In order, and many at a time, every group under `prefix` whose word comes after `afterWord`. */
  groups(prefix: string, afterWord?: string): AsyncGenerator<Group[]>;
}

export function keyRanges(store: Store<BreachTables>, table: KeyTable): KeyRanges {
  const read = store.prepare((key: Slot<string>, loadId: Slot<number>, end: Slot<string>) =>
    store.db
      .selectFrom(table)
      .select(['key', 'load_id'])
      .where((row) => row(row.refTuple('key', 'load_id'), '>', row.tuple(key, loadId)))
      .where('key', '<', end)
      .orderBy('key')
      .orderBy('load_id')
      .limit((row) => row.lit(ROWS_PER_READ)),
  );

  return {
    loadsOf: store.prepare((key: Slot<string>) => store.db.selectFrom(table).select('load_id').where('key', '=', key)),

    async *groups(prefix, afterWord) {
      // `!` is the character after the space, so `WORD!` is the first key past all that begin with that word.
      let position: KeyRow = { key: afterWord ? `${prefix} ${afterWord}!` : `${prefix} `, load_id: 0 };
      let groups: Group[] = [];
      for (;;) {
        const rows = await read(position.key, position.load_id, `${prefix}!`);
        for (const row of rows) {
          const end = row.key.indexOf(' ', prefix.length + 1);
          const word = row.key.slice(prefix.length + 1, end < 0 ? undefined : end);
          const open = groups.at(-1);
          if (open?.word === word) open.rows.push(row);
          else groups.push({ word, rows: [row] });
          position = row;
        }
        if (rows.length < ROWS_PER_READ) break;
        // The last group may go on in the next read.
        yield groups.slice(0, -1);
        groups = groups.slice(-1);
        await nextTurn();
      }
      yield groups;
    },
  };
}
