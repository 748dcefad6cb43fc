import type { Versioned } from '../storage/topic.ts';

/** Keeps what `load` returns until `source` changes. Calls that overlap share one load; a failure is not kept. */
export function remember<Value>(source: Versioned, load: () => Promise<Value>): () => Promise<Value> {
  let kept: { version: number; value: Promise<Value> } | undefined;
  return () => {
    if (kept?.version === source.version) return kept.value;
    // The version is taken first, so a write during the load ends this entry too.
    const entry = { version: source.version, value: load() };
    kept = entry;
    entry.value.catch(() => {
      if (kept === entry) kept = undefined;
    });
    return entry.value;
  };
}
