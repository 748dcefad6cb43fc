import { bucketOf, firstActiveTick, MEAN_BUCKETS, tickOf } from '../buckets.ts';
import { type Balance, balanceOf, byNameAndScheme, type Miner, type Worker } from '../miner.ts';
import type { Scheme } from '../pool.ts';
import type { RowOf } from '../tables.ts';
import { hashrateOf } from './cell.ts';
import type { StoredPool } from './pools.ts';
import { type RosterEntry, readRoster } from './roster.ts';
import { PackedSheet, TOTAL_SLOT } from './sheet.ts';

export const MINER_COLUMNS = [
  'id',
  'address',
  'confirmed',
  'unconfirmed',
  'threshold',
  'worked_at',
  'open_from',
  'roster',
  'open_cells',
] as const;
type MinerRow = Pick<RowOf<'mining_miners'>, (typeof MINER_COLUMNS)[number]>;

/** A miner's row as of one moment. Its parts are decoded when they are asked for. */
export class StoredMiner implements Miner {
  readonly pool: StoredPool;
  readonly address: string;
  readonly updatedAt: number | null;
  // With these two, a chart reads a miner as it does a worker.
  readonly miner = this;
  readonly slot = TOTAL_SLOT;
  readonly row: MinerRow;
  readonly now: number;
  #open: PackedSheet | undefined;
  #workers: StoredWorker[] | undefined;

  constructor(pool: StoredPool, row: MinerRow, now: number) {
    this.pool = pool;
    this.address = row.address;
    this.updatedAt = row.worked_at;
    this.row = row;
    this.now = now;
  }

  /** The cells in its row. */
  get open(): PackedSheet | undefined {
    if (this.row.open_cells) this.#open ??= new PackedSheet(this.row.open_from, this.row.open_cells);
    return this.#open;
  }

  get hashrate(): number {
    return this.hashrateIn(TOTAL_SLOT);
  }

  get balance(): Balance {
    return balanceOf(this.pool, this.row);
  }

  get workers(): StoredWorker[] {
    this.#workers ??= readRoster(this.row.roster, this.now)
      .map((entry, slot) => entry && new StoredWorker(this, slot, entry))
      .filter((worker) => worker !== null)
      .sort(byNameAndScheme);
    return this.#workers;
  }

  hashrateIn(slot: number): number {
    const open = bucketOf(this.now);
    let sum = 0;
    this.open?.readSlot(slot, open - MEAN_BUCKETS, open, (_, cell) => {
      sum += hashrateOf(cell, this.pool.hashesPerDifficulty);
    });
    return sum / MEAN_BUCKETS;
  }
}

export class StoredWorker implements Worker {
  readonly miner: StoredMiner;
  readonly slot: number;
  readonly name: string;
  readonly scheme: Scheme;
  readonly lastShareAt: number | null;
  readonly software: string | null;
  readonly isActive: boolean;
  readonly #ip: string | null;

  constructor(miner: StoredMiner, slot: number, { name, scheme, lastShareAt, software, ip }: RosterEntry) {
    this.miner = miner;
    this.slot = slot;
    this.name = name;
    this.scheme = scheme;
    this.lastShareAt = lastShareAt;
    this.software = software;
    this.isActive = lastShareAt !== null && tickOf(lastShareAt) >= firstActiveTick(miner.now);
    this.#ip = ip;
  }

  get hashrate(): number {
    return this.miner.hashrateIn(this.slot);
  }

  get shares(): number {
    const open = bucketOf(this.miner.now);
    let sum = 0;
    this.miner.open?.readSlot(this.slot, open - MEAN_BUCKETS, open + 1, (_, cell) => {
      sum += cell.accepted;
    });
    return sum;
  }

  /** The address can be guessed at, but not read. */
  minesFrom(ip: string): boolean {
    return this.#ip === ip;
  }
}
