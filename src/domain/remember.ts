import { LRUCache } from 'lru-cache';
import type { Versioned } from '../storage/topic.ts';

/** The value that is kept under `key`, or else what `load` answers. */
export type Recall<Value> = (key: string, load: () => Promise<Value>) => Promise<Value>;

/**
 * Keeps values by key until `source` changes. Calls that overlap share one load, and a failure is not kept.
 * Past `maxWeight` in all, the least recently used go.
 */
export function rememberByKey<Value>(
  source: Versioned,
  maxWeight: number,
  weigh: (value: Value, key: string) => number = () => 1,
): Recall<Value> {
  const kept = new LRUCache<string, Promise<Value>>({ maxSize: maxWeight });
  let keptVersion: number | undefined;
  return (key, load) => {
    // The version is taken before a load, so a write during it ends its entry too.
    const { version } = source;
    if (version !== keptVersion) kept.clear();
    keptVersion = version;
    const known = kept.get(key);
    if (known) return known;
    const loading = load();
    kept.set(key, loading, { size: 1 });
    const withdraw = (): boolean => kept.peek(key) === loading && kept.delete(key);
    // An entry is weighed only as it goes in.
    loading.then((value) => withdraw() && kept.set(key, loading, { size: weigh(value, key) }), withdraw);
    return loading;
  };
}

/** The same, for one value. */
export function remember<Value>(source: Versioned, load: () => Promise<Value>): () => Promise<Value> {
  const recall = rememberByKey<Value>(source, 1);
  return () => recall('', load);
}
