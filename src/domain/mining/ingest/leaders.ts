import { upsert } from '../../../storage/upsert.ts';
import { MAX_TOP_MINERS } from '../reads.ts';
import { type Column, packColumns, unpackColumns } from '../stored/columns.ts';
import { isMinerOf, type StoredPool } from '../stored/pools.ts';
import { GRID_COLUMNS, MinerGrid } from './miner-grid.ts';
import type { Applying, RowOf } from './rows.ts';

/** More than are shown, so that a leader whose stated hashrate is corrected downwards rarely forces a recount. */
const LEADERS_KEPT = 2 * MAX_TOP_MINERS;
const NO_LEADERS = packColumns([new Float64Array(), new Float64Array()], 0);

/** Hashrates by miner's id. */
type Contenders = ReadonlyMap<number, number>;
type Board = Pick<RowOf<'mining_leaders'>, 'leaders' | 'cutoff'>;

/** Where each board in turn is laid out for packing. */
const [ids, hashrates] = [new Float64Array(LEADERS_KEPT), new Float64Array(LEADERS_KEPT)];

/** Null if so many leaders have fallen behind the cutoff that a miner who was left off may now be among those shown. */
function merge(contenders: Contenders, { leaders, cutoff }: Board = { leaders: NO_LEADERS, cutoff: 0 }): Board | null {
  const { rows, columns } = unpackColumns(leaders);
  const [oldIds, oldHashrates] = columns as [Column, Column];
  const entering = [...contenders].sort((a, b) => a[1] - b[1] || b[0] - a[0]);
  let size = 0;
  const seat = (id: number, hashrate: number): void => {
    if (size < LEADERS_KEPT) {
      ids[size] = id;
      hashrates[size++] = hashrate;
    } else if (hashrate > cutoff) {
      cutoff = hashrate;
    }
  };
  const seatThoseBefore = (id: number, hashrate: number): void => {
    for (let next = entering.at(-1); next && (next[1] - hashrate || id - next[0]) > 0; next = entering.at(-1)) {
      seat(next[0], next[1]);
      entering.pop();
    }
  };

  for (let row = 0; row < rows; row++) {
    const id = oldIds[row] as number;
    if (contenders.has(id)) continue;
    seatThoseBefore(id, oldHashrates[row] as number);
    seat(id, oldHashrates[row] as number);
  }
  seatThoseBefore(0, -1);
  if (size === LEADERS_KEPT && (hashrates[MAX_TOP_MINERS - 1] as number) < cutoff) return null;
  return { leaders: packColumns([ids, hashrates], size), cutoff };
}

async function recount({ db, pools, now }: Applying, coin: string, bucket: number): Promise<Board> {
  const rows = await db.selectFrom('mining_miners').select(GRID_COLUMNS).where(isMinerOf(coin)).execute();
  const pool = pools.get(coin) as StoredPool;
  return merge(new Map(rows.map((row) => [row.id, new MinerGrid(row, pool, now).hashrateDuring(bucket)]))) as Board;
}

/** Brings miners whose rows have been saved into the top lists. Each pool has a list for each bucket. */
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
      const { leaders, cutoff } = merge(entering, before) ?? (await recount(tx, coin, bucket));
      if (cutoff !== before?.cutoff || !leaders.equals(before.leaders)) changed.push({ coin, bucket, leaders, cutoff });
    }
  }
  await upsert(db, 'mining_leaders', ['bucket', 'coin'], changed);
}
