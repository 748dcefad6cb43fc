import type { StoredPools } from '../stored/pools.ts';
import type { MiningTopics } from '../stored/source.ts';
import type { MiningStore, MiningTransaction } from '../tables.ts';

/** Events that were not simply new. */
export interface Replacements {
  changed: number;
  unchanged: number;
}

/** A transaction that applies events. It holds the lock, so what it has read stays true. */
export interface Applying extends MiningTransaction {
  readonly store: MiningStore;
  readonly topics: MiningTopics;
  readonly pools: StoredPools;
  readonly now: number;
  readonly counts: Replacements;
}
