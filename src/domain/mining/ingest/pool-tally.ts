import { upsert } from '../../../storage/upsert.ts';
import { MINUTE } from '../../clock.ts';
import { bucketOf, firstActiveTick, MEAN_BUCKETS, TICK_MS, tickOf } from '../buckets.ts';
import type { Work } from '../stored/cell.ts';
import type { Roster } from '../stored/roster.ts';
import type { RowOf } from '../tables.ts';
import type { Applying } from './applying.ts';
import { saveLeaders } from './leaders.ts';
import { OPEN_BUCKETS } from './miner-grid.ts';

/** Activity is counted a little further back than it is read, for processes whose clocks are behind. */
const SPARE_TICKS = (10 * MINUTE) / TICK_MS;

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = create();
    map.set(key, value);
  }
  return value;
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
  #latest: RowOf<'mining_pool_buckets'> | undefined;

  constructor(coin: string, now: number) {
    this.coin = coin;
    this.#openBucket = bucketOf(now);
    this.#firstTick = firstActiveTick(now) - SPARE_TICKS;
  }

  work(bucket: number): Work {
    // A miner's entries come bucket by bucket.
    if (this.#latest?.bucket !== bucket) {
      const { coin } = this;
      const idle = { coin, bucket, difficulty: 0, reported: 0, accepted: 0, stale: 0, invalid: 0 };
      this.#latest = entryOf(this.buckets, bucket, () => idle);
    }
    return this.#latest;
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
      const tick = tickOf(entry?.lastShareAt ?? 0);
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

export async function saveTallies(tx: Applying, tallies: readonly PoolTally[]): Promise<void> {
  const { db, store, now } = tx;
  const adding = { mode: 'add' } as const;
  const work = tallies.flatMap((tally) => [...tally.buckets.values()]);
  const software = tallies.flatMap((tally) => [...tally.software.values()]);
  const activity = tallies
    .flatMap((tally) => [...tally.activity.values()])
    .filter(({ miners, workers }) => miners !== 0 || workers !== 0);
  await upsert(db, 'mining_pool_buckets', ['coin', 'bucket'], work, adding);
  await upsert(db, 'mining_software', ['coin', 'bucket', 'name'], software, adding);
  await upsert(db, 'mining_activity', ['coin', 'tick'], activity, adding);
  await saveLeaders(tx, tallies);
  const coins = tallies.map(({ coin }) => coin);
  await db.updateTable('mining_pools').set({ worked_at: now }).where(store.oneOf('key', coins)).execute();
}
