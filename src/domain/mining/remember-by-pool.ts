import type { Versioned } from '../../storage/topic.ts';
import { rememberByKey } from '../remember.ts';
import type { Pool } from './pool.ts';

const MAX_ENTRIES = 500;

/** Keeps what `load` answers for each pool until `changes` changes. The pools that are missing are loaded together. */
export function rememberByPool<Asked extends Pool, Args extends (string | number)[], Value>(
  changes: Versioned,
  load: (pools: readonly Asked[], ...args: Args) => Promise<Value[]>,
): (pools: readonly Asked[], ...args: Args) => Promise<Value[]> {
  const recall = rememberByKey<Value>(changes, MAX_ENTRIES);

  return (pools, ...args) => {
    const missing: Asked[] = [];
    let loading: Promise<Value[]> | undefined;
    async function loadWithOthers(pool: Asked): Promise<Value> {
      const index = missing.push(pool) - 1;
      loading ??= Promise.resolve().then(() => load(missing, ...args));
      return (await loading)[index] as Value;
    }
    return Promise.all(pools.map((pool) => recall(`${pool.coin} ${args}`, () => loadWithOthers(pool))));
  };
}
