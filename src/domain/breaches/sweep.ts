import { setImmediate as nextTurn } from 'node:timers/promises';
import { HOUR } from '../clock.ts';
import type { LocalBreaches } from './service.ts';
import { KEY_TABLES, type KeyTable } from './tables.ts';

const DEAD_AFTER_MS = HOUR;
const ROWS_PER_SLICE = 5000;

/** Resolves to the slice's last key, unless the table ends in it. */
async function sweepSlice(
  { store }: LocalBreaches,
  table: KeyTable,
  ids: number[],
  after: string,
): Promise<string | undefined> {
  const isDead = store.oneOf('load_id', ids);
  const rest = store.db.selectFrom(table).select('key').where('key', '>', after);
  const last = await rest.orderBy('key').limit(1).offset(ROWS_PER_SLICE).executeTakeFirst();
  const rows = await (last ? rest.where('key', '<=', last.key) : rest).where(isDead).execute();
  const keys = rows.map(({ key }) => key);
  if (keys.length > 0)
    await store.write(({ db }) => db.deleteFrom(table).where(store.oneOf('key', keys)).where(isDead).execute());
  return last?.key;
}

/** Frees the space of imports that were killed. No search ever saw their rows. */
export async function sweepDeadLoads(breaches: LocalBreaches, signal: AbortSignal): Promise<void> {
  const { store, clock } = breaches;
  // Touching them keeps other processes away for an hour, and brings them back if this sweep is cut short.
  const dead = await store.write(({ db }) =>
    db
      .updateTable('breach_loads')
      .set({ state: 'abandoned', touched_at: clock.now() })
      .where('state', 'in', ['copying', 'abandoned'])
      .where('touched_at', '<', clock.now() - DEAD_AFTER_MS)
      .returning('id')
      .execute(),
  );
  if (dead.length === 0) return;
  const ids = dead.map(({ id }) => id);
  // An index by load would double the store for the sake of a rare event, so the tables are walked in slices.
  for (const table of KEY_TABLES) {
    for (let after: string | undefined = ''; after !== undefined && !signal.aborted; await nextTurn()) {
      after = await sweepSlice(breaches, table, ids, after);
    }
  }
  if (!signal.aborted)
    await store.write(({ db }) => db.deleteFrom('breach_loads').where(store.oneOf('id', ids)).execute());
}
