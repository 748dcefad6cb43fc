import { readPools } from '../stored/pools.ts';
import type { Applying } from './applying.ts';
import type { PoolEvent } from './events.ts';
import { recountLeaders } from './leaders.ts';
import { replaceRows } from './replace-rows.ts';

/** Stores pools' settings. Returns the transaction with the pools as they are now. */
export async function applyPools(before: Applying, events: readonly PoolEvent[]): Promise<Applying> {
  const rows = events.map(({ updatedAt, ...pool }) => ({
    key: pool.coin,
    updated_at: updatedAt,
    document: JSON.stringify(pool),
  }));
  if ((await replaceRows(before, 'mining_pools', rows)).length === 0) return before;
  const tx = { ...before, pools: await readPools(before.db) };
  // Only the top lists store hashrates. Every other figure is worked out from difficulties when it is read.
  for (const [coin, { hashesPerDifficulty }] of before.pools) {
    if (hashesPerDifficulty !== tx.pools.get(coin)?.hashesPerDifficulty) await recountLeaders(tx, coin);
  }
  tx.changed(tx.topics.pools);
  return tx;
}
