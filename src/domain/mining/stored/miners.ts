import type { Selectable } from 'kysely';
import type { Slot } from '../../../storage/store.ts';
import type { Clock } from '../../clock.ts';
import { type BucketRange, bucketOf, firstActiveTick, MEAN_BUCKETS, tickOf } from '../buckets.ts';
import { type Balance, balanceOf, type ChartPoint, type Miner, type Worker } from '../miner.ts';
import { keyOf } from '../names.ts';
import type { Scheme } from '../pool.ts';
import type { MiningSource } from '../source.ts';
import type { MiningStore, MiningTables } from '../tables.ts';
import { prepareEach } from './each.ts';
import type { StoredPool } from './pools.ts';
import { type RosterEntry, readRoster } from './roster.ts';
import {
  emptyCell,
  hashrateOf,
  nextSheetStart,
  PackedSheet,
  pointOf,
  sheetId,
  sheetStart,
  TOTAL_SLOT,
} from './sheet.ts';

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
type MinerRow = Pick<Selectable<MiningTables['mining_miners']>, (typeof MINER_COLUMNS)[number]>;

const NO_WORK = emptyCell();

function byNameAndScheme(a: Worker, b: Worker): number {
  return (a.name === b.name ? a.scheme < b.scheme : a.name < b.name) ? -1 : 1;
}

/** A miner's row as of one moment. Its parts are decoded when they are asked for. */
export class StoredMiner implements Miner {
  readonly pool: StoredPool;
  readonly address: string;
  readonly updatedAt: number | null;
  readonly slot = TOTAL_SLOT;
  readonly miner = this;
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

  get open(): PackedSheet | undefined {
    if (this.row.open_cells) this.#open ??= new PackedSheet(this.row.open_from, this.row.open_cells);
    return this.#open;
  }

  get hashrate(): number {
    return this.hashrateIn(TOTAL_SLOT);
  }

  get balance(): Balance {
    return balanceOf(this.pool, this.row.confirmed, this.row.unconfirmed, this.row.threshold ?? undefined);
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

  constructor(miner: StoredMiner, slot: number, [name, scheme, , lastShareAt, software, ip]: RosterEntry) {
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

export function idleChart({ from, to }: BucketRange, points: ChartPoint[] = []): ChartPoint[] {
  for (let bucket = from; bucket < to; bucket++) points[bucket - from] ??= pointOf(bucket, NO_WORK, 0);
  return points;
}

export function storedMiners(store: MiningStore, clock: Clock): Pick<MiningSource, 'miners' | 'charts' | 'balances'> {
  const miners = store.db.selectFrom('mining_miners');
  const rowsOf = prepareEach(store, [], (key) => miners.select(MINER_COLUMNS).where('key', '=', key));
  const balancesOf = prepareEach(store, [], (key) =>
    miners.select(['confirmed', 'unconfirmed', 'threshold']).where('key', '=', key),
  );
  const sheetsWith = store.prepare((ids: Slot<readonly number[]>) =>
    store.db.selectFrom('mining_sheets').selectAll().where(store.oneOf('id', ids)),
  );

  return {
    async miners(names) {
      const found = await rowsOf(names.map(keyOf), {});
      const now = clock.now();
      return found.map(([row], index) => (row ? new StoredMiner(names[index]?.pool as StoredPool, row, now) : null));
    },

    async balances(names) {
      const found = await balancesOf(names.map(keyOf), {});
      return names.map(({ pool }, index) => {
        const row = found[index]?.[0];
        return balanceOf(pool as StoredPool, row?.confirmed, row?.unconfirmed, row?.threshold ?? undefined);
      });
    },

    async charts(subjects: readonly (StoredMiner | StoredWorker)[], range) {
      // The row decides which buckets count as sealed, so one that was sealed after the row was read shows once.
      const sealedTo = ({ row }: StoredMiner): number => Math.min(range.to, row.open_from);
      const starts = new Map<number, number>();
      const idsBySubject = subjects.map(({ miner, slot }) => {
        const ids: number[] = [];
        for (let bucket = range.from; bucket < sealedTo(miner); bucket = nextSheetStart(bucket)) {
          const id = sheetId(miner.row.id, slot, bucket);
          starts.set(id, sheetStart(bucket));
          ids.push(id);
        }
        return ids;
      });
      const rows = starts.size > 0 ? await sheetsWith([...starts.keys()]) : [];
      const sheets = new Map(rows.map(({ id, cells }) => [id, new PackedSheet(starts.get(id) as number, cells)]));

      return subjects.map(({ miner, slot }, index) => {
        const points = new Array<ChartPoint>(range.to - range.from);
        const draw: Parameters<PackedSheet['readSlot']>[3] = (bucket, cell) => {
          points[bucket - range.from] = pointOf(bucket, cell, miner.pool.hashesPerDifficulty);
        };
        for (const id of idsBySubject[index] ?? []) sheets.get(id)?.readSlot(slot, range.from, sealedTo(miner), draw);
        miner.open?.readSlot(slot, range.from, range.to, draw);
        return idleChart(range, points);
      });
    },
  };
}
