import { upsert } from '../../../storage/upsert.ts';
import { type Column, unpackColumns } from '../stored/columns.ts';
import type { StoredPool } from '../stored/pools.ts';
import type { RosterEntry } from '../stored/roster.ts';
import { type Cell, TOTAL_SLOT, type Work } from '../stored/sheet.ts';
import { GRID_COLUMNS, type GridRow, MinerGrid } from './miner-grid.ts';
import { PoolTally, saveTallies } from './pool-tally.ts';
import { type Applying, ensureMiners, type Replacements, type RowOf } from './rows.ts';
import { ENTRY_KINDS, type EntryColumns, type MinerWork, type WorkSlice } from './work-log.ts';

type Entries = EntryColumns<Column>;

/** One miner's part of a slice. */
interface Part {
  readonly work: MinerWork;
  readonly firstEntry: number;
  readonly grid: MinerGrid;
  readonly tally: PoolTally;
  /** The slot of each sender. */
  readonly slots: readonly number[];
}

function countShares(work: Work, kind: number, difficulty: number, count: number): void {
  work.difficulty += difficulty;
  if (kind === ENTRY_KINDS.accepted) work.accepted += count;
  else if (kind === ENTRY_KINDS.stale) work.stale += count;
  else work.invalid += count;
}

function restate({ grid, tally }: Part, bucket: number, cell: Cell, hashrate: number): void {
  const change = hashrate - cell.reported;
  cell.reported = hashrate;
  grid.cell(TOTAL_SLOT, bucket).reported += change;
  tally.work(bucket).reported += change;
}

/** A stated hashrate replaces that of the worker's name under any scheme, and gives way to the worker's own shares. */
function report(
  part: Part,
  slot: number,
  bucket: number,
  hashrate: number,
  updatedAt: number,
  counts: Replacements,
): void {
  const { grid } = part;
  const cells = grid.slotsNamed((grid.roster[slot] as RosterEntry)[0]).flatMap((each) => grid.find(each, bucket) ?? []);
  const newest = Math.max(0, ...cells.map(({ reportedAt }) => reportedAt));
  const cell = grid.cell(slot, bucket);
  const isIgnored = cell.accepted > 0 || (updatedAt > 0 && updatedAt < newest);
  if (cells.length > 0) counts[isIgnored || cell.reported === hashrate ? 'unchanged' : 'changed']++;
  if (isIgnored) return;
  for (const other of cells) if (other !== cell) restate(part, bucket, other, 0);
  restate(part, bucket, cell, hashrate);
  cell.reportedAt = Math.max(updatedAt, newest);
}

function noteNeeds({ work, firstEntry, grid, slots }: Part, [senders, buckets, kinds]: Entries): void {
  for (let row = firstEntry; row < firstEntry + work.entries; row++) {
    const slot = slots[senders[row] as number] as number;
    const bucket = buckets[row] as number;
    const entry = grid.roster[slot] as RosterEntry;
    entry[2] = Math.max(entry[2], bucket);
    grid.need(TOTAL_SLOT, bucket);
    grid.need(slot, bucket);
    if (kinds[row] === ENTRY_KINDS.reported) for (const each of grid.slotsNamed(entry[0])) grid.need(each, bucket);
  }
}

function addEntries(part: Part, [senders, buckets, kinds, amounts, counts]: Entries, replacements: Replacements): void {
  const { work, firstEntry, grid, tally, slots } = part;
  const recent = new Set<number>();
  for (let row = firstEntry; row < firstEntry + work.entries; row++) {
    const sender = senders[row] as number;
    const slot = slots[sender] as number;
    const bucket = buckets[row] as number;
    const kind = kinds[row] as number;
    const amount = amounts[row] as number;
    const count = counts[row] as number;
    if (tally.isRecent(bucket)) recent.add(bucket);
    if (kind === ENTRY_KINDS.reported) {
      report(part, slot, bucket, amount, count, replacements);
      continue;
    }
    const cell = grid.cell(slot, bucket);
    countShares(cell, kind, amount, count);
    countShares(grid.cell(TOTAL_SLOT, bucket), kind, amount, count);
    countShares(tally.work(bucket), kind, amount, count);
    if (kind !== ENTRY_KINDS.accepted) continue;
    if (cell.reported > 0) restate(part, bucket, cell, 0);
    const software = work.senders[sender]?.[2];
    if (software && tally.isRecent(bucket)) tally.addSoftware(software, bucket, amount);
  }
  tally.contend(grid.row.id, recent, (bucket) => grid.hashrateDuring(bucket));
}

/** Adds a slice of work to its miners' cells and to their pools' figures. */
export async function applyWork(tx: Applying, slice: WorkSlice): Promise<void> {
  const { db, store, now } = tx;
  const entries = unpackColumns(slice.entries).columns as Entries;
  const rows = await ensureMiners(tx, slice.miners, GRID_COLUMNS);
  const tallies = new Map<string, PoolTally>();

  let nextEntry = 0;
  const parts = slice.miners.map((work): Part => {
    const grid = new MinerGrid(rows.get(work.key) as GridRow, tx.pools.get(work.coin) as StoredPool, now);
    const tally = tallies.get(work.coin) ?? new PoolTally(work.coin, now);
    tallies.set(work.coin, tally);
    tally.countActivity(grid.roster, -1);
    const part = { work, firstEntry: nextEntry, grid, tally, slots: work.senders.map((sender) => grid.enrol(sender)) };
    tally.countActivity(grid.roster, 1);
    noteNeeds(part, entries);
    nextEntry += work.entries;
    return part;
  });

  const ids = parts.flatMap(({ grid }) => [...grid.neededIds()]);
  const found = await db.selectFrom('mining_sheets').selectAll().where(store.oneOf('id', ids)).execute();
  const stored = new Map(found.map(({ id, cells }) => [id, cells]));
  const sheets: RowOf<'mining_sheets'>[] = [];
  const miners = parts.map((part) => {
    const { grid, work } = part;
    grid.open(stored);
    addEntries(part, entries, tx.counts);
    const packed = grid.pack();
    sheets.push(...packed.sheets);
    return { key: work.key, address: work.address, worked_at: now, ...packed.columns };
  });

  await upsert(db, 'mining_sheets', ['id'], sheets);
  await upsert(db, 'mining_miners', ['id'], miners, { keep: ['key', 'address'] });
  await saveTallies(tx, [...tallies.values()]);
  tx.changed(tx.topics.work);
}
