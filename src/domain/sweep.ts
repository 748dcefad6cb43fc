import { setImmediate as nextTurn } from 'node:timers/promises';
import type { CompiledQuery } from 'kysely';
import type { Store } from '../storage/store.ts';

/** Repeats a deletion of a few rows, each time in a transaction of its own, until it finds none. Resolves to the total. */
export async function deleteInSteps<Tables>(
  store: Store<Tables>,
  deletion: CompiledQuery,
  signal?: AbortSignal,
): Promise<number> {
  let total = 0;
  while (!signal?.aborted) {
    const { numAffectedRows } = await store.write(({ db }) => db.executeQuery(deletion));
    if (!numAffectedRows) break;
    total += Number(numAffectedRows);
    await nextTurn();
  }
  return total;
}
