import { MINUTE } from '../../clock.ts';
import { bucketOf, firstActiveTick, MEAN_BUCKETS, TICK_MS, tickOf } from '../buckets.ts';
import { packColumns } from '../stored/columns.ts';
import { readLeaders } from '../stored/figures.ts';
import type { Roster } from '../stored/roster.ts';
import type { Work } from '../stored/sheet.ts';
import { OPEN_BUCKETS } from './miner-grid.ts';
import { type Applying, type RowOf, upsert } from './rows.ts';

/** Twice as many as are shown, so that others move up when a leader's stated hashrate is corrected downwards. */
const LEADERS_KEPT = 200;
/** Activity is counted a little further back than it is read, for processes whose clocks are behind. */
const SPARE_TICKS = (10 * MINUTE) / TICK_MS;

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  return map.get(key) ?? (map.set(key, create()).get(key) as Value);
}

/** What a slice of work changes in one pool's figures. */
export class PoolTally {
  readonly coin: string;
  readonly buckets = new Map<number, RowOf<'mining_pool_buckets'>>();
  readonly software = new Map<string, RowOf<'mining_software'>>();
  readonly activity = new Map<number, RowOf<'mining_activity'>>();
  /** New hashrates by miner's id, for each bucket during which they will be shown. */
  readonly contenders = new Map<number, Map<number, number>>();
  readonly #openBucket: number;
  readonly #firstTick: number;

  constructor(coin: string, now: number) {
    this.coin = coin;
    this.#openBucket = bucketOf(now);
    this.#firstTick = firstActiveTick(now) - SPARE_TICKS;
  }

  work(bucket: number): Work {
    const { coin } = this;
    return entryOf(this.buckets, bucket, () => ({
      coin,
      bucket,
      difficulty: 0,
      reported: 0,
      accepted: 0,
      stale: 0,
      invalid: 0,
    }));
  }

  /** Whether work in `bucket` bears on the top lists, now or later. */
  isRecent(bucket: number): boolean {
    return bucket >= this.#openBucket - OPEN_BUCKETS;
  }

  addSoftware(name: string, bucket: number, difficulty: number): void {
    const { coin } = this;
    entryOf(this.software, `${bucket} ${name}`, () => ({ coin, bucket, name, difficulty: 0 })).difficulty += difficulty;
  }

  /** Counts a miner and its workers at their last shares, or with -1 takes them out again. */
  countActivity(roster: Roster, sign: 1 | -1): void {
    let newest = 0;
    for (const entry of roster) {
      const tick = tickOf(entry?.[3] ?? 0);
      if (tick < this.#firstTick) continue;
      this.#activityAt(tick).workers += sign;
      newest = Math.max(newest, tick);
    }
    if (newest > 0) this.#activityAt(newest).miners += sign;
  }

  /** Enters a miner whose work in `buckets` has changed for the top list. */
  contend(minerId: number, buckets: Iterable<number>, hashrateDuring: (bucket: number) => number): void {
    for (const bucket of buckets) {
      for (let shown = Math.max(bucket + 1, this.#openBucket - 1); shown <= bucket + MEAN_BUCKETS; shown++) {
        const hashrates = entryOf(this.contenders, shown, () => new Map());
        if (!hashrates.has(minerId)) hashrates.set(minerId, hashrateDuring(shown));
      }
    }
  }

  #activityAt(tick: number): RowOf<'mining_activity'> {
    return entryOf(this.activity, tick, () => ({ coin: this.coin, tick, miners: 0, workers: 0 }));
  }
}

/** Null if no contender is among the leaders or fast enough to join them. */
function mergeLeaders(stored: Buffer | undefined, contenders: ReadonlyMap<number, number>): Buffer | null {
  const before = readLeaders(stored);
  const slowest = before[LEADERS_KEPT - 1]?.[1] ?? 0;
  const staying = before.filter(([id]) => !contenders.has(id));
  const entering = [...contenders].filter(([, hashrate]) => staying.length < before.length || hashrate >= slowest);
  if (entering.length === 0) return null;
  const leaders = staying
    .concat(entering)
    .sort((a, b) => b[1] - a[1] || a[0] - b[0])
    .slice(0, LEADERS_KEPT);
  return packColumns(
    [0, 1].map((column) => new Float64Array(leaders.map((leader) => leader[column] as number))),
    leaders.length,
  );
}

async function saveLeaders({ db, store }: Applying, tallies: readonly PoolTally[]): Promise<void> {
  const stored = await db
    .selectFrom('mining_leaders')
    .selectAll()
    .where(store.oneOf('bucket', [...new Set(tallies.flatMap(({ contenders }) => [...contenders.keys()]))]))
    .where(
      store.oneOf(
        'coin',
        tallies.map(({ coin }) => coin),
      ),
    )
    .execute();
  const boards = new Map(stored.map(({ coin, bucket, leaders }) => [`${coin} ${bucket}`, leaders]));
  const rows = tallies.flatMap(({ coin, contenders }) =>
    [...contenders].flatMap(([bucket, hashrates]) => {
      const leaders = mergeLeaders(boards.get(`${coin} ${bucket}`), hashrates);
      return leaders ? [{ coin, bucket, leaders }] : [];
    }),
  );
  await upsert(db, 'mining_leaders', ['bucket', 'coin'], rows);
}

export async function saveTallies(tx: Applying, tallies: readonly PoolTally[]): Promise<void> {
  const { db, store, now } = tx;
  const adding = { mode: 'add' } as const;
  const activity = tallies.flatMap((tally) => [...tally.activity.values()]).filter((row) => row.miners || row.workers);
  await upsert(
    db,
    'mining_pool_buckets',
    ['coin', 'bucket'],
    tallies.flatMap(({ buckets }) => [...buckets.values()]),
    adding,
  );
  await upsert(
    db,
    'mining_software',
    ['coin', 'bucket', 'name'],
    tallies.flatMap(({ software }) => [...software.values()]),
    adding,
  );
  await upsert(db, 'mining_activity', ['coin', 'tick'], activity, adding);
  await saveLeaders(tx, tallies);
  await db
    .updateTable('mining_pools')
    .set({ worked_at: now })
    .where(
      store.oneOf(
        'key',
        tallies.map(({ coin }) => coin),
      ),
    )
    .execute();
}
