import { sql } from 'kysely';
import type { Slot } from '../../../storage/store.ts';
import type { Versioned } from '../../../storage/topic.ts';
import type { Clock } from '../../clock.ts';
import { BUCKETS_A_DAY, type BucketRange, bucketOf, firstActiveTick, lastFinished, MEAN_BUCKETS } from '../buckets.ts';
import type { ChartPoint } from '../miner.ts';
import { minerKey } from '../names.ts';
import type { Pool, PoolFigures, TopMiner } from '../pool.ts';
import { rememberByPool } from '../remember-by-pool.ts';
import type { MiningSource } from '../source.ts';
import type { MiningStore } from '../tables.ts';
import { type Column, unpackColumns } from './columns.ts';
import { prepareEach, type Slots } from './each.ts';
import { idleChart, MINER_COLUMNS, StoredMiner } from './miners.ts';
import type { StoredPool } from './pools.ts';
import { hashrateOf, pointOf } from './sheet.ts';

const TOP_SOFTWARE = 20;

type Range = { from: number; to: number };

export function coinsOf(pools: readonly Pool[]): string[] {
  return pools.map(({ coin }) => coin);
}

/** Fastest first. */
function leaderIds(leaders: Buffer, count: number): number[] {
  const { rows, columns } = unpackColumns(leaders);
  return [...(columns[0] as Column).subarray(0, Math.min(rows, count))];
}

function asTopMiners(miners: readonly StoredMiner[], { coin, operatorAddresses }: StoredPool): TopMiner[] {
  const operators = new Set(operatorAddresses.map((address) => minerKey(coin, address)));
  return miners
    .map(({ pool, address, hashrate, workers }) => ({
      pool,
      address,
      hashrate,
      workerCount: workers.filter(({ isActive }) => isActive).length,
      isOperator: operators.has(minerKey(coin, address)),
    }))
    .filter(({ hashrate }) => hashrate > 0)
    .sort((a, b) => b.hashrate - a.hashrate);
}

/** What whole pools show. Each figure is kept up as work comes in, so none is counted from miners here. */
export function storedFigures(
  store: MiningStore,
  clock: Clock,
  changes: Versioned,
): Pick<MiningSource, 'poolCharts' | 'topMiners' | 'topSoftware'> & {
  figures(pools: readonly Pool[]): Promise<(PoolFigures & { minerCount: number })[]>;
} {
  const { db } = store;
  const bucketsOf = prepareEach(store, ['from', 'to'], (coin: Slot<string>, { from, to }: Slots<Range>) =>
    db
      .selectFrom('mining_pool_buckets')
      .selectAll()
      .where('coin', '=', coin)
      .where('bucket', '>=', from)
      .where('bucket', '<', to),
  );
  const activityOf = prepareEach(store, ['tick'], (coin: Slot<string>, { tick }: Slots<{ tick: number }>) =>
    db
      .selectFrom('mining_activity')
      .select([
        sql<number | null>`cast(sum(miners) as bigint)`.as('miners'),
        sql<number | null>`cast(sum(workers) as bigint)`.as('workers'),
        db.selectFrom('mining_pools').select('worked_at').where('key', '=', coin).as('worked_at'),
      ])
      .where('coin', '=', coin)
      .where('tick', '>=', tick),
  );
  const softwareOf = prepareEach(store, ['from', 'to'], (coin: Slot<string>, { from, to }: Slots<Range>) =>
    db
      .selectFrom('mining_software')
      .select(['name', sql<number>`sum(difficulty)`.as('work')])
      .where('coin', '=', coin)
      .where('bucket', '>=', from)
      .where('bucket', '<', to)
      .groupBy('name')
      .orderBy('work', 'desc')
      .orderBy('name')
      .limit(TOP_SOFTWARE),
  );
  const leadersOf = prepareEach(store, ['bucket'], (coin: Slot<string>, { bucket }: Slots<{ bucket: number }>) =>
    db.selectFrom('mining_leaders').select('leaders').where('bucket', '=', bucket).where('coin', '=', coin),
  );

  async function readCharts(pools: readonly Pool[], range: BucketRange): Promise<ChartPoint[][]> {
    return (await bucketsOf(coinsOf(pools), range)).map((rows, index) => {
      const { hashesPerDifficulty } = pools[index] as StoredPool;
      const points = new Array<ChartPoint>(range.to - range.from);
      for (const row of rows) points[row.bucket - range.from] = pointOf(row.bucket, row, hashesPerDifficulty);
      return idleChart(range, points);
    });
  }
  const rememberedCharts = rememberByPool(changes, (pools, from: number, to: number) =>
    readCharts(pools, { from, to }),
  );

  return {
    poolCharts: (pools, range) =>
      range.to - range.from > 2 * BUCKETS_A_DAY
        ? readCharts(pools, range)
        : rememberedCharts(pools, range.from, range.to),

    figures: rememberByPool(changes, async (pools) => {
      const now = clock.now();
      const [buckets, activity] = await Promise.all([
        bucketsOf(coinsOf(pools), lastFinished(now, MEAN_BUCKETS)),
        activityOf(coinsOf(pools), { tick: firstActiveTick(now) }),
      ]);
      return (pools as StoredPool[]).map(({ hashesPerDifficulty }, index) => {
        const { miners, workers, worked_at } = activity[index]?.[0] ?? {};
        const sum = buckets[index]?.reduce((sum, row) => sum + hashrateOf(row, hashesPerDifficulty), 0) ?? 0;
        return {
          hashrate: sum / MEAN_BUCKETS,
          minerCount: miners ?? 0,
          workerCount: workers ?? 0,
          updatedAt: worked_at ?? null,
        };
      });
    }),

    topMiners: rememberByPool(changes, async (pools, count: number) => {
      const now = clock.now();
      const boards = await leadersOf(coinsOf(pools), { bucket: bucketOf(now) });
      const ids = boards.map(([board]) => (board ? leaderIds(board.leaders, count) : []));
      const rows = await db
        .selectFrom('mining_miners')
        .select(MINER_COLUMNS)
        .where(store.oneOf('id', ids.flat()))
        .execute();
      const rowById = new Map(rows.map((row) => [row.id, row]));
      return (pools as StoredPool[]).map((pool, index) =>
        asTopMiners(
          ids[index]?.map((id) => new StoredMiner(pool, rowById.get(id) as (typeof rows)[number], now)) ?? [],
          pool,
        ),
      );
    }),

    topSoftware: rememberByPool(changes, async (pools) => {
      const range = lastFinished(clock.now(), MEAN_BUCKETS);
      // In this order, work that arrives in between cannot make a part larger than the whole.
      const software = await softwareOf(coinsOf(pools), range);
      const buckets = await bucketsOf(coinsOf(pools), range);
      return software.map((rows, index) => {
        const whole = buckets[index]?.reduce((sum, { difficulty }) => sum + difficulty, 0) ?? 0;
        return rows.map(({ name, work }) => ({ name, share: Math.min(1, work / whole) }));
      });
    }),
  };
}
