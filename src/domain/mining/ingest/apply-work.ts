import { upsert } from '../../../storage/upsert.ts';
import { dayOf } from '../buckets.ts';
import { PackedColumns } from '../stored/columns.ts';
import type { StoredPool } from '../stored/pools.ts';
import { addEntries, noteNeeds, type Part } from './add-entries.ts';
import type { Applying } from './applying.ts';
import { ensureMiners } from './ensure-miners.ts';
import { GRID_COLUMNS, type GridRow, MinerGrid, type PackedGrid } from './miner-grid.ts';
import { PoolTally, saveTallies } from './pool-tally.ts';
import type { WorkSlice } from './work-log.ts';

async function sheetsOf({ db, store }: Applying, parts: readonly Part[]): Promise<Map<number, Buffer>> {
  const ids = parts.flatMap(({ grid }) => grid.neededIds());
  const rows = await db.selectFrom('mining_sheets').selectAll().where(store.oneOf('id', ids)).execute();
  return new Map(rows.map(({ id, cells }) => [id, cells]));
}

async function saveGrids({ db, store, now }: Applying, grids: readonly PackedGrid[]): Promise<void> {
  const sheets = grids.flatMap((grid) => grid.sheets);
  const miners = grids.map(({ row }) => row);
  await upsert(db, 'mining_sheets', ['id'], sheets);
  await upsert(db, 'mining_miners', ['id'], miners, { keep: ['key', 'address'] });
  // By itself, because SQLite rewrites the index of every column that is set.
  const today = dayOf(now);
  const firstToday = grids.filter(({ workedOn }) => workedOn !== today).map(({ row }) => row.id);
  await db.updateTable('mining_miners').set({ worked_on: today }).where(store.oneOf('id', firstToday)).execute();
}

/** Adds a slice of work to its miners' cells and to their pools' figures. */
export async function applyWork(tx: Applying, slice: WorkSlice): Promise<void> {
  const entries = new PackedColumns(slice.entries);
  const rows = await ensureMiners(tx, slice.miners, GRID_COLUMNS);
  const tallies = new Map<string, PoolTally>();
  const finished: PackedGrid[] = [];
  const waiting: Part[] = [];
  const finish = (part: Part, sheets?: ReadonlyMap<number, Buffer>): void => {
    part.grid.open(sheets);
    addEntries(part, entries, tx.counts);
    finished.push(part.grid.pack(tx.now));
  };

  let nextEntry = 0;
  for (const work of slice.miners) {
    const grid = new MinerGrid(rows.get(work.key) as GridRow, tx.pools.get(work.coin) as StoredPool, tx.now);
    const tally = tallies.get(work.coin) ?? new PoolTally(work.coin, tx.now);
    tallies.set(work.coin, tally);
    tally.countActivity(grid.roster, -1);
    const slots = work.senders.map((sender) => grid.enrol(sender));
    tally.countActivity(grid.roster, 1);
    const part = { work, firstEntry: nextEntry, grid, tally, slots };
    nextEntry += work.entries;
    noteNeeds(part, entries);
    // Most need only their row. Finished at once, their grids never have to be moved by the garbage collector.
    if (grid.neededIds().length === 0) finish(part);
    else waiting.push(part);
  }
  const sheets = await sheetsOf(tx, waiting);
  for (const part of waiting) finish(part, sheets);

  await saveGrids(tx, finished);
  await saveTallies(tx, [...tallies.values()]);
  tx.changed(tx.topics.work);
}
