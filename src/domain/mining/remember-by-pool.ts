import { LRUCache } from 'lru-cache';
import type { Versioned } from '../../storage/topic.ts';
import type { Pool } from './pool.ts';

const MAX_ENTRIES = 500;

/** Keeps what `load` answers for each pool until `changes` changes. The pools that are missing are loaded together. */
export function rememberByPool<Args extends (string | number)[], Value>(
  changes: Versioned,
  load: (pools: readonly Pool[], ...args: Args) => Promise<Value[]>,
): (pools: readonly Pool[], ...args: Args) => Promise<Value[]> {
  const kept = new LRUCache<string, Promise<Value>>({ max: MAX_ENTRIES });
  let version = changes.version;

  return (pools, ...args) => {
    if (version !== changes.version) kept.clear();
    version = changes.version;
    const missing: Pool[] = [];
    let loading: Promise<Value[]> | undefined;
    const values = pools.map((pool) => {
      const key = `${pool.coin} ${args}`;
      const known = kept.get(key);
      if (known) return known;
      const index = missing.push(pool) - 1;
      loading ??= Promise.resolve().then(() => load(missing, ...args));
      const value = loading.then((loaded) => loaded[index] as Value);
      value.catch(() => kept.delete(key));
      kept.set(key, value);
      return value;
    });
    return Promise.all(values);
  };
}
