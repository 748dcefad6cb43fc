import { bucketOf } from '../buckets.ts';
import { MAX_TOP_MINERS } from '../pool.ts';
import { PackedColumns, packColumns } from '../stored/columns.ts';
import { isMinerOf, type StoredPool } from '../stored/pools.ts';
import { LEADER_HASHRATE, LEADER_ID } from '../stored/top-lists.ts';
import type { RowOf } from '../tables.ts';
import type { Applying } from './applying.ts';
import { GRID_COLUMNS, MinerGrid } from './miner-grid.ts';
import { upsert } from '../../../storage/upsert.ts';

/** More than are shown, so that a leader whose stated hashrate is corrected downwards rarely forces a recount. */
const LEADERS_KEPT = 2 * MAX_TOP_MINERS;

/** Hashrates by miner's id. */
type Contenders = ReadonlyMap<number, number>;
type Standing = readonly [id: number, hashrate: number];
type Board = Pick<RowOf<'mining_leaders'>, 'leaders' | 'cutoff'>;

/** Where each board in turn is laid out for packing. */
const [ids, hashrates] = [new Float64Array(LEADERS_KEPT), new Float64Array(LEADERS_KEPT)];

function fastestFirst(a: Standing, b: Standing): number {
  return b[1] - a[1] || a[0] - b[0];
}

/** `standings` must be fastest first. */
function boardOf(standings: readonly Standing[], cutoff = 0): Board {
  const seated = standings.slice(0, LEADERS_KEPT);
  seated.forEach(([id, hashrate], place) => {
    ids[place] = id;
    hashrates[place] = hashrate;
  });
  return {
    leaders: packColumns([ids, hashrates], seated.length),
    cutoff: Math.max(cutoff, standings[LEADERS_KEPT]?.[1] ?? 0),
  };
}

/** Null if so many leaders have fallen behind the cutoff that a miner who was left off may now be among those shown. */
function merge(contenders: Contenders, before?: Board): Board | null {
  if (!before) return boardOf([...contenders].sort(fastestFirst));
  const leaders = new PackedColumns(before.leaders);
  const standings: Standing[] = [];
  for (let row = 0; row < leaders.rows; row++) {
    const id = leaders.at(LEADER_ID, row);
    if (!contenders.has(id)) standings.push([id, leaders.at(LEADER_HASHRATE, row)]);
  }
  standings.push(...contenders);
  const board = boardOf(standings.sort(fastestFirst), before.cutoff);
  return (standings[MAX_TOP_MINERS - 1]?.[1] ?? 0) < board.cutoff ? null : board;
}

/** A pool's boards for these buckets, from all its miners. */
async function count(
  { db, pools, now }: Applying,
  coin: string,
  buckets: number[],
): Promise<RowOf<'mining_leaders'>[]> {
  const rows = await db.selectFrom('mining_miners').select(GRID_COLUMNS).where(isMinerOf(coin)).execute();
  const races = buckets.map((bucket) => ({ bucket, standings: [] as Standing[] }));
  for (const row of rows) {
    const grid = new MinerGrid(row, pools.get(coin) as StoredPool, now);
    grid.open(new Map());
    for (const { bucket, standings } of races) standings.push([row.id, grid.hashrateDuring(bucket)]);
  }
  return races.map(({ bucket, standings }) => ({ coin, bucket, ...boardOf(standings.sort(fastestFirst)) }));
}

/** Counts again all of a pool's boards that may yet be shown. */
export async function recountLeaders(tx: Applying, coin: string): Promise<void> {
  const boards = await tx.db
    .selectFrom('mining_leaders')
    .select('bucket')
    .where('bucket', '>=', bucketOf(tx.now) - 1)
    .where('coin', '=', coin)
    .execute();
  const buckets = boards.map(({ bucket }) => bucket);
  if (buckets.length > 0) await upsert(tx.db, 'mining_leaders', ['bucket', 'coin'], await count(tx, coin, buckets));
}

/** Brings miners whose rows have been saved into the top lists. Each pool has a board for each bucket. */
export async function saveLeaders(
  tx: Applying,
  pools: readonly { coin: string; contenders: ReadonlyMap<number, Contenders> }[],
): Promise<void> {
  const { db, store } = tx;
  const buckets = new Set(pools.flatMap(({ contenders }) => [...contenders.keys()]));
  const coins = pools.map(({ coin }) => coin);
  const stored = await db
    .selectFrom('mining_leaders')
    .selectAll()
    .where(store.oneOf('bucket', [...buckets]))
    .where(store.oneOf('coin', coins))
    .execute();
  const boards = new Map(stored.map((board) => [`${board.coin} ${board.bucket}`, board]));
  const changed: RowOf<'mining_leaders'>[] = [];
  for (const { coin, contenders } of pools) {
    for (const [bucket, entering] of contenders) {
      const before = boards.get(`${coin} ${bucket}`);
      const after = merge(entering, before);
      if (!after) changed.push(...(await count(tx, coin, [bucket])));
      else if (after.cutoff !== before?.cutoff || !after.leaders.equals(before.leaders)) {
        changed.push({ coin, bucket, ...after });
      }
    }
  }
  await upsert(db, 'mining_leaders', ['bucket', 'coin'], changed);
}
