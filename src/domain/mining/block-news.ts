import type { Block, Pool } from './pool.ts';
import { requireOwnData } from './reads.ts';
import type { Mining } from './service.ts';
import { toBlock } from './stored/blocks.ts';
import { readPools } from './stored/pools.ts';

/** A reader that falls further behind than this loses the older news. */
export const NEWS_KEPT = 1000;

export async function lastNewsId({ store }: Mining): Promise<number> {
  const newest = await store.db
    .selectFrom('mining_block_news')
    .select('id')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return newest?.id ?? 0;
}

/** Returns a function that gives the blocks which were found, or changed their status, since its last call. */
export async function openBlockNews(mining: Mining): Promise<() => Promise<Block[]>> {
  requireOwnData(mining);
  let seen = await lastNewsId(mining);
  return async () => {
    const rows = await mining.store.db
      .selectFrom('mining_block_news as news')
      .innerJoin('mining_blocks', 'mining_blocks.key', 'news.key')
      .selectAll('mining_blocks')
      .select('news.id')
      .where('news.id', '>', seen)
      .orderBy('news.id', 'desc')
      .limit(NEWS_KEPT)
      .execute();
    seen = rows[0]?.id ?? seen;
    // The store's own, because a block can be read here before the notice of its new pool has arrived.
    const pools = rows.length > 0 ? await readPools(mining.store.db) : undefined;
    return [...new Map(rows.reverse().map((row) => [row.key, row])).values()].map((row) =>
      toBlock(row, pools?.get(row.coin) as Pool),
    );
  };
}
