import { sql } from 'kysely';
import { prepareEach } from '../../../storage/prepare-each.ts';
import type { Slot } from '../../../storage/store.ts';
import type { Versioned } from '../../../storage/topic.ts';
import type { Clock } from '../../clock.ts';
import { BUCKETS_A_DAY, firstActiveTick, lastFinished, MEAN_BUCKETS } from '../buckets.ts';
import type { ChartPoint } from '../miner.ts';
import type { Pool, PoolFigures } from '../pool.ts';
import { rememberByPool } from '../remember-by-pool.ts';
import type { MiningSource } from '../source.ts';
import type { MiningStore } from '../tables.ts';
import { fillIdle, pointOf } from './cell.ts';
import { coinsOf, type StoredPool } from './pools.ts';

/** A longer chart is too large to keep for every pool. */
const MOST_REMEMBERED_BUCKETS = 2 * BUCKETS_A_DAY;

interface StoredFigures extends Pick<MiningSource, 'poolCharts'> {
  figures(pools: readonly Pool[]): Promise<(PoolFigures & { minerCount: number })[]>;
}

/** What whole pools show. Each figure is kept up as work comes in, so none is counted from miners here. */
export function storedFigures(store: MiningStore, clock: Clock, changes: Versioned): StoredFigures {
  const { db } = store;
  const bucketsOf = prepareEach(store, (coin, from: Slot<number>, to: Slot<number>) =>
    db
      .selectFrom('mining_pool_buckets')
      .selectAll()
      .where('coin', '=', coin)
      .where('bucket', '>=', from)
      .where('bucket', '<', to),
  );
  const activityOf = prepareEach(store, (coin, firstTick: Slot<number>) =>
    db
      .selectFrom('mining_activity')
      .select([
        sql<number | null>`cast(sum(miners) as bigint)`.as('miners'),
        sql<number | null>`cast(sum(workers) as bigint)`.as('workers'),
        db.selectFrom('mining_pools').select('worked_at').where('key', '=', coin).as('worked_at'),
      ])
      .where('coin', '=', coin)
      .where('tick', '>=', firstTick),
  );

  async function readCharts(pools: readonly StoredPool[], from: number, to: number): Promise<ChartPoint[][]> {
    const found = await bucketsOf(coinsOf(pools), from, to);
    return pools.map(({ hashesPerDifficulty }, index) => {
      const points = new Array<ChartPoint>(to - from);
      for (const row of found[index] ?? []) points[row.bucket - from] = pointOf(row.bucket, row, hashesPerDifficulty);
      return fillIdle({ from, to }, points);
    });
  }
  const rememberedCharts = rememberByPool(changes, readCharts);

  return {
    poolCharts: (pools: readonly StoredPool[], { from, to }) =>
      to - from > MOST_REMEMBERED_BUCKETS ? readCharts(pools, from, to) : rememberedCharts(pools, from, to),

    figures: rememberByPool(changes, async (pools: readonly StoredPool[]) => {
      const now = clock.now();
      const { from, to } = lastFinished(now, MEAN_BUCKETS);
      const [charts, activities] = await Promise.all([
        readCharts(pools, from, to),
        activityOf(coinsOf(pools), firstActiveTick(now)),
      ]);
      return charts.map((points, index) => {
        const activity = activities[index]?.[0];
        return {
          hashrate: points.reduce((sum, { hashrate }) => sum + hashrate, 0) / MEAN_BUCKETS,
          minerCount: activity?.miners ?? 0,
          workerCount: activity?.workers ?? 0,
          updatedAt: activity?.worked_at ?? null,
        };
      });
    }),
  };
}
