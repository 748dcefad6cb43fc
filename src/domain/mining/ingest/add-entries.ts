import type { Cell, Work } from '../stored/cell.ts';
import type { PackedColumns } from '../stored/columns.ts';
import { TOTAL_SLOT } from '../stored/sheet.ts';
import type { Replacements } from './applying.ts';
import type { MinerGrid } from './miner-grid.ts';
import type { PoolTally } from './pool-tally.ts';
import { ENTRY, ENTRY_KINDS, type MinerWork } from './work-log.ts';

/** One miner's part of a slice. */
export interface Part {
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
function stateHashrate(
  part: Part,
  slot: number,
  bucket: number,
  hashrate: number,
  updatedAt: number,
  counts: Replacements,
): void {
  const { grid } = part;
  const cells = grid.slotsNamed(grid.workerAt(slot).name).flatMap((each) => grid.find(each, bucket) ?? []);
  const newest = Math.max(0, ...cells.map(({ reportedAt }) => reportedAt));
  const cell = grid.cell(slot, bucket);
  const isIgnored = cell.accepted > 0 || (updatedAt > 0 && updatedAt < newest);
  if (cells.length > 0) counts[isIgnored || cell.reported === hashrate ? 'unchanged' : 'changed']++;
  if (isIgnored) return;
  for (const other of cells) if (other !== cell) restate(part, bucket, other, 0);
  restate(part, bucket, cell, hashrate);
  cell.reportedAt = Math.max(updatedAt, newest);
}

/** Tells the grid which cells the part's entries will touch. */
export function noteNeeds({ work, firstEntry, grid, slots }: Part, entries: PackedColumns): void {
  for (let row = firstEntry; row < firstEntry + work.entries; row++) {
    const slot = slots[entries.at(ENTRY.sender, row)] as number;
    const bucket = entries.at(ENTRY.bucket, row);
    const worker = grid.workerAt(slot);
    worker.lastBucket = Math.max(worker.lastBucket, bucket);
    grid.need(TOTAL_SLOT, bucket);
    grid.need(slot, bucket);
    if (entries.at(ENTRY.kind, row) !== ENTRY_KINDS.reported) continue;
    for (const namesake of grid.slotsNamed(worker.name)) grid.need(namesake, bucket);
  }
}

/** Adds the part's entries to its opened grid and to its pool's tally. */
export function addEntries(part: Part, entries: PackedColumns, replacements: Replacements): void {
  const { work, firstEntry, grid, tally, slots } = part;
  const recent = new Set<number>();
  for (let row = firstEntry; row < firstEntry + work.entries; row++) {
    const sender = entries.at(ENTRY.sender, row);
    const slot = slots[sender] as number;
    const bucket = entries.at(ENTRY.bucket, row);
    const kind = entries.at(ENTRY.kind, row);
    const amount = entries.at(ENTRY.amount, row);
    const count = entries.at(ENTRY.count, row);
    if (tally.isRecent(bucket)) recent.add(bucket);
    if (kind === ENTRY_KINDS.reported) {
      stateHashrate(part, slot, bucket, amount, count, replacements);
      continue;
    }
    const cell = grid.cell(slot, bucket);
    countShares(cell, kind, amount, count);
    countShares(grid.cell(TOTAL_SLOT, bucket), kind, amount, count);
    countShares(tally.work(bucket), kind, amount, count);
    if (kind !== ENTRY_KINDS.accepted) continue;
    if (cell.reported > 0) restate(part, bucket, cell, 0);
    const software = work.senders[sender]?.software;
    if (software && tally.isRecent(bucket)) tally.addSoftware(software, bucket, amount);
  }
  tally.contend(grid.row.id, recent, (bucket) => grid.hashrateDuring(bucket));
}
