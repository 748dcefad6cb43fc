import { upsert } from '../../../storage/upsert.ts';
import { bucketOf } from '../buckets.ts';
import { MAX_TOP_MINERS } from '../pool.ts';
import { PackedColumns, packColumns } from '../stored/columns.ts';
import { isMinerOf, type StoredPool } from '../stored/pools.ts';
import { LEADER_HASHRATE, LEADER_ID } from '../stored/top-lists.ts';
import type { RowOf } from '../tables.ts';
import type { Applying } from './applying.ts';
import { GRID_COLUMNS, MinerGrid } from './miner-grid.ts';

/** More than are shown, so that a leader whose stated hashrate is corrected downwards rarely forces a recount. */
const LEADERS_KEPT = 2 * MAX_TOP_MINERS;

/** Hashrates by miner's id. */
type Contenders = ReadonlyMap<number, number>;
type Standing = { readonly id: number; readonly hashrate: number };
type Board = Pick<RowOf<'mining_leaders'>, 'leaders' | 'cutoff'>;

/** Where each board in turn is laid out for packing. */
const [ids, hashrates] = [new Float64Array(LEADERS_KEPT), new Float64Array(LEADERS_KEPT)];

const EMPTY_BOARD: Board = { leaders: packColumns([ids, hashrates], 0), cutoff: 0 };

function slowestFirst(a: Standing, b: Standing): number {
  return a.hashrate - b.hashrate || b.id - a.id;
}

/** Seats the contenders among the board's other leaders, in one pass over them. */
function merge(contenders: Contenders, board = EMPTY_BOARD): Board {
  const leaders = new PackedColumns(board.leaders);
  const entering = Array.from(contenders, ([id, hashrate]) => ({ id, hashrate })).sort(slowestFirst);
  let { cutoff } = board;
  let size = 0;
  const seat = ({ id, hashrate }: Standing): void => {
    if (size < LEADERS_KEPT) {
      ids[size] = id;
      hashrates[size++] = hashrate;
    } else {
      cutoff = Math.max(cutoff, hashrate);
    }
  };

  for (let row = 0; row < leaders.rows; row++) {
    const leader = { id: leaders.at(LEADER_ID, row), hashrate: leaders.at(LEADER_HASHRATE, row) };
    if (contenders.has(leader.id)) continue;
    for (let next = entering.at(-1); next && slowestFirst(next, leader) > 0; next = entering.at(-1)) {
      seat(next);
      entering.pop();
    }
    seat(leader);
  }
  entering.reverse().forEach(seat);
  return { leaders: packColumns([ids, hashrates], size), cutoff };
}

/** Whether so many leaders have fallen behind the cutoff that a miner who was left off may be among those shown. */
function isDoubtful({ leaders, cutoff }: Board): boolean {
  return cutoff > 0 && new PackedColumns(leaders).at(LEADER_HASHRATE, MAX_TOP_MINERS - 1) < cutoff;
}

/** A pool's boards for these buckets, from all its miners. */
async function count(
  { db, pools, now }: Applying,
  coin: string,
  buckets: number[],
): Promise<RowOf<'mining_leaders'>[]> {
  const rows = await db.selectFrom('mining_miners').select(GRID_COLUMNS).where(isMinerOf(coin)).execute();
  const races = buckets.map((bucket) => ({ bucket, contenders: new Map<number, number>() }));
  for (const row of rows) {
    const grid = new MinerGrid(row, pools.get(coin) as StoredPool, now);
    grid.open();
    for (const { bucket, contenders } of races) contenders.set(row.id, grid.hashrateDuring(bucket));
  }
  return races.map(({ bucket, contenders }) => ({ coin, bucket, ...merge(contenders) }));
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
      if (isDoubtful(after)) changed.push(...(await count(tx, coin, [bucket])));
      else if (after.cutoff !== before?.cutoff || !after.leaders.equals(before.leaders)) {
        changed.push({ coin, bucket, ...after });
      }
    }
  }
  await upsert(db, 'mining_leaders', ['bucket', 'coin'], changed);
}
