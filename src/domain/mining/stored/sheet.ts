import { BUCKET_MS, BUCKET_SECONDS } from '../buckets.ts';
import type { ChartPoint } from '../miner.ts';
import { type Column, packColumns, unpackColumns } from './columns.ts';

// A miner's work is a grid of cells: a slot for each worker, by bucket. Slot 0 holds the sum of the others.
// The newest buckets stay in the miner's row. Older ones are cut into sheets of 32 slots by 6 hours.

export const TOTAL_SLOT = 0;
const SHEET_SLOTS = 32;
const SHEET_BUCKETS = 36;
const RACKS = 2 ** 8;
const MINERS = 2 ** 28;
/** The span that 2020 began in. Counting from it keeps a sheet's id below 2^53 for this century. */
const FIRST_SPAN = 73_048;

export interface Work {
  /** The sum over accepted shares. */
  difficulty: number;
  /** Hashes a second that a feed stated for workers of which there are no accepted shares. */
  reported: number;
  accepted: number;
  stale: number;
  invalid: number;
}

export interface Cell extends Work {
  /** The `updatedAt` of the stated hashrate, or 0. */
  reportedAt: number;
}

export function emptyCell(): Cell {
  return { difficulty: 0, reported: 0, accepted: 0, stale: 0, invalid: 0, reportedAt: 0 };
}

export function hashrateOf({ difficulty, reported }: Work, hashesPerDifficulty: number): number {
  // Taking a stated hashrate out of a sum again can leave a rounding error below zero.
  return (difficulty * hashesPerDifficulty) / BUCKET_SECONDS + Math.max(reported, 0);
}

export function pointOf(bucket: number, work: Work, hashesPerDifficulty: number): ChartPoint {
  return {
    timestamp: bucket * BUCKET_MS,
    hashrate: hashrateOf(work, hashesPerDifficulty),
    shares: work.accepted,
    staleShares: work.stale,
    invalidShares: work.invalid,
  };
}

export function sheetStart(bucket: number): number {
  return bucket - (bucket % SHEET_BUCKETS);
}

export function nextSheetStart(bucket: number): number {
  return sheetStart(bucket) + SHEET_BUCKETS;
}

/** Time comes first, so that new sheets are appended and old ones are deleted as a range. The last rack is unbounded. */
export function sheetId(minerId: number, slot: number, bucket: number): number {
  const span = Math.floor(bucket / SHEET_BUCKETS) - FIRST_SPAN;
  return (span * MINERS + minerId) * RACKS + Math.min(Math.floor(slot / SHEET_SLOTS), RACKS - 1);
}

/** A cell's slot, its bucket's offset, and its six values. */
type Eight<Item> = [Item, Item, Item, Item, Item, Item, Item, Item];

/** Stored cells, read in place. They are ordered by slot and then bucket. */
export class PackedSheet {
  readonly #start: number;
  readonly #rows: number;
  readonly #columns: Eight<Column>;

  constructor(start: number, bytes: Buffer) {
    const { rows, columns } = unpackColumns(bytes);
    this.#start = start;
    this.#rows = rows;
    this.#columns = columns as never;
  }

  /** Visits the cells of one slot from bucket `from` up to `to`. */
  readSlot(slot: number, from: number, to: number, visit: (bucket: number, cell: Cell) => void): void {
    const [slots, offsets] = this.#columns;
    let row = 0;
    for (let end = this.#rows; row < end; ) {
      const middle = (row + end) >>> 1;
      const order = (slots[middle] as number) - slot || this.#start + (offsets[middle] as number) - from;
      if (order < 0) row = middle + 1;
      else end = middle;
    }
    for (; row < this.#rows && slots[row] === slot; row++) {
      const bucket = this.#start + (offsets[row] as number);
      if (bucket >= to) return;
      visit(bucket, this.#cell(row));
    }
  }

  readAll(visit: (slot: number, bucket: number, cell: Cell) => void): void {
    const [slots, offsets] = this.#columns;
    for (let row = 0; row < this.#rows; row++) {
      visit(slots[row] as number, this.#start + (offsets[row] as number), this.#cell(row));
    }
  }

  #cell(row: number): Cell {
    const columns = this.#columns;
    return {
      difficulty: columns[2][row] as number,
      reported: columns[3][row] as number,
      accepted: columns[4][row] as number,
      stale: columns[5][row] as number,
      invalid: columns[6][row] as number,
      reportedAt: columns[7][row] as number,
    };
  }
}

type Scratch = Eight<Float64Array>;
/** Where each sheet in turn lays out its columns for packing. */
let scratch = Array.from({ length: 8 }, () => new Float64Array(0)) as unknown as Scratch;

/** Cells that are being changed. */
export class Sheet {
  readonly start: number;
  readonly #slots: (Cell[] | undefined)[] = [];

  constructor(start: number, bytes?: Buffer) {
    this.start = start;
    if (bytes) new PackedSheet(start, bytes).readAll((slot, bucket, cell) => this.set(slot, bucket, cell));
  }

  find(slot: number, bucket: number): Cell | undefined {
    return this.#slots[slot]?.[bucket - this.start];
  }

  set(slot: number, bucket: number, cell: Cell): Cell {
    this.#slots[slot] ??= [];
    this.#slots[slot][bucket - this.start] = cell;
    return cell;
  }

  pack(): Buffer {
    const most = this.#slots.reduce((sum, cells) => sum + (cells?.length ?? 0), 0);
    if (scratch[0].length < most) scratch = scratch.map(() => new Float64Array(2 * most)) as Scratch;
    const [slots, offsets, difficulty, reported, accepted, stale, invalid, reportedAt] = scratch;
    let row = 0;
    this.#slots.forEach((cells, slot) => {
      cells?.forEach((cell, offset) => {
        slots[row] = slot;
        offsets[row] = offset;
        difficulty[row] = cell.difficulty;
        reported[row] = cell.reported;
        accepted[row] = cell.accepted;
        stale[row] = cell.stale;
        invalid[row] = cell.invalid;
        reportedAt[row++] = cell.reportedAt;
      });
    });
    return packColumns(scratch, row);
  }
}
