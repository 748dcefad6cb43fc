import { prepareEach } from '../../../storage/prepare-each.ts';
import type { Slot } from '../../../storage/store.ts';
import type { Clock } from '../../clock.ts';
import type { BucketRange } from '../buckets.ts';
import { balanceOf, type ChartPoint, type MinerName } from '../miner.ts';
import { keyOf } from '../names.ts';
import type { MiningSource } from '../source.ts';
import type { MiningStore } from '../tables.ts';
import { type Cell, fillIdle, pointOf } from './cell.ts';
import type { StoredPool } from './pools.ts';
import { nextSheetStart, PackedSheet, sheetId, sheetStart } from './sheet.ts';
import { MINER_COLUMNS, StoredMiner, type StoredWorker } from './stored-miner.ts';

type Subject = StoredMiner | StoredWorker;
type StoredName = MinerName & { readonly pool: StoredPool };

/** The row decides which buckets count as sealed, so one that was sealed after the row was read shows once. */
function sealedTo({ miner }: Subject, range: BucketRange): number {
  return Math.min(range.to, miner.row.open_from);
}

/** Visits each sheet that a subject's chart needs. */
function eachSheet(subject: Subject, range: BucketRange, visit: (id: number, start: number) => void): void {
  for (let bucket = range.from; bucket < sealedTo(subject, range); bucket = nextSheetStart(bucket)) {
    visit(sheetId(subject.miner.row.id, subject.slot, bucket), sheetStart(bucket));
  }
}

function chartOf(subject: Subject, range: BucketRange, sheets: ReadonlyMap<number, PackedSheet>): ChartPoint[] {
  const { miner, slot } = subject;
  const points = new Array<ChartPoint>(range.to - range.from);
  const draw = (bucket: number, cell: Cell): void => {
    points[bucket - range.from] = pointOf(bucket, cell, miner.pool.hashesPerDifficulty);
  };
  eachSheet(subject, range, (id) => sheets.get(id)?.readSlot(slot, range.from, sealedTo(subject, range), draw));
  miner.open?.readSlot(slot, range.from, range.to, draw);
  return fillIdle(range, points);
}

export function storedMiners(store: MiningStore, clock: Clock): Pick<MiningSource, 'miners' | 'charts' | 'balances'> {
  const miners = store.db.selectFrom('mining_miners');
  const rowsOf = prepareEach(store, (key) => miners.select(MINER_COLUMNS).where('key', '=', key));
  const balancesOf = prepareEach(store, (key) =>
    miners.select(['confirmed', 'unconfirmed', 'threshold']).where('key', '=', key),
  );
  const sheetsWith = store.prepare((ids: Slot<readonly number[]>) =>
    store.db.selectFrom('mining_sheets').selectAll().where(store.oneOf('id', ids)),
  );

  return {
    async miners(names: readonly StoredName[]) {
      const found = await rowsOf(names.map(keyOf));
      const now = clock.now();
      return names.map(({ pool }, index) => {
        const row = found[index]?.[0];
        return row ? new StoredMiner(pool, row, now) : null;
      });
    },

    async balances(names: readonly StoredName[]) {
      const found = await balancesOf(names.map(keyOf));
      return names.map(({ pool }, index) => balanceOf(pool, found[index]?.[0]));
    },

    async charts(subjects: readonly Subject[], range) {
      const starts = new Map<number, number>();
      for (const subject of subjects) eachSheet(subject, range, (id, start) => starts.set(id, start));
      const rows = starts.size > 0 ? await sheetsWith([...starts.keys()]) : [];
      const sheets = new Map(rows.map(({ id, cells }) => [id, new PackedSheet(starts.get(id) as number, cells)]));
      return subjects.map((subject) => chartOf(subject, range, sheets));
    },
  };
}
