import { sql } from 'kysely';
import { prepareEach } from '../../../storage/prepare-each.ts';
import type { Slot } from '../../../storage/store.ts';
import type { Versioned } from '../../../storage/topic.ts';
import type { Clock } from '../../clock.ts';
import { bucketOf, lastFinished, MEAN_BUCKETS } from '../buckets.ts';
import { minerKey } from '../names.ts';
import type { TopMiner } from '../pool.ts';
import { rememberByPool } from '../remember-by-pool.ts';
import type { MiningSource } from '../source.ts';
import type { MiningStore } from '../tables.ts';
import { PackedColumns } from './columns.ts';
import { coinsOf, type StoredPool } from './pools.ts';
import { MINER_COLUMNS, StoredMiner } from './stored-miner.ts';

const TOP_SOFTWARE = 20;
/** The columns of a board's leaders, fastest first. */
export const [LEADER_ID, LEADER_HASHRATE] = [0, 1];

function leaderIds(board: Buffer, count: number): number[] {
  const leaders = new PackedColumns(board);
  return Array.from({ length: Math.min(leaders.rows, count) }, (_, row) => leaders.at(LEADER_ID, row));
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

export function storedTopLists(
  store: MiningStore,
  clock: Clock,
  changes: Versioned,
): Pick<MiningSource, 'topMiners' | 'topSoftware'> {
  const { db } = store;
  const boardsOf = prepareEach(store, (coin, bucket: Slot<number>) =>
    db.selectFrom('mining_leaders').select('leaders').where('bucket', '=', bucket).where('coin', '=', coin),
  );
  const minersWith = store.prepare((ids: Slot<readonly number[]>) =>
    db.selectFrom('mining_miners').select(MINER_COLUMNS).where(store.oneOf('id', ids)),
  );
  const softwareOf = prepareEach(store, (coin, from: Slot<number>, to: Slot<number>) => {
    const isRecent = sql<boolean>`coin = ${coin} and bucket >= ${from} and bucket < ${to}`;
    const whole = sql<number>`(select sum(difficulty) from mining_pool_buckets where ${isRecent})`;
    return db
      .selectFrom('mining_software')
      .select(['name', sql<number>`sum(difficulty)`.as('work'), whole.as('whole')])
      .where(isRecent)
      .groupBy('name')
      .orderBy('work', 'desc')
      .orderBy('name')
      .limit(TOP_SOFTWARE);
  });

  return {
    topMiners: rememberByPool(changes, async (pools: readonly StoredPool[], count: number) => {
      const now = clock.now();
      const boards = await boardsOf(coinsOf(pools), bucketOf(now));
      const ids = boards.map(([board]) => (board ? leaderIds(board.leaders, count) : []));
      const rowById = new Map((await minersWith(ids.flat())).map((row) => [row.id, row]));
      return pools.map((pool, index) => {
        const rows = ids[index]?.flatMap((id) => rowById.get(id) ?? []) ?? [];
        const miners = rows.map((row) => new StoredMiner(pool, row, now));
        return asTopMiners(miners, pool);
      });
    }),

    topSoftware: rememberByPool(changes, async (pools) => {
      const { from, to } = lastFinished(clock.now(), MEAN_BUCKETS);
      const found = await softwareOf(coinsOf(pools), from, to);
      // Sums in another order can differ in their last digit.
      return found.map((rows) => rows.map(({ name, work, whole }) => ({ name, share: Math.min(1, work / whole) })));
    }),
  };
}
