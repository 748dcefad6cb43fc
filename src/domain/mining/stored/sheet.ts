import { type Cell, emptyCell } from './cell.ts';
import { PackedColumns, packColumns } from './columns.ts';

// A miner's work is a grid of cells: a slot for each worker, by bucket. Slot 0 holds the sum of the others.
// The newest buckets stay in the miner's row. Older ones are cut into sheets of 32 slots by 6 hours.

export const TOTAL_SLOT = 0;
const SHEET_SLOTS = 32;
const SHEET_BUCKETS = 36;
/** How many sheets a miner can have side by side. The last takes all further slots. */
const RACKS = 2 ** 8;
const MINERS = 2 ** 28;
/** The span of 6 hours that 2020 began in. Counting from it keeps a sheet's id below 2^53 for this century. */
const FIRST_SPAN = 73_048;

/** A packed cell's columns. Its bucket is an offset from the sheet's start. */
const [SLOT, OFFSET, DIFFICULTY, REPORTED, ACCEPTED, STALE, INVALID, REPORTED_AT] = [0, 1, 2, 3, 4, 5, 6, 7] as const;

export function sheetStart(bucket: number): number {
  return bucket - (bucket % SHEET_BUCKETS);
}

export function nextSheetStart(bucket: number): number {
  return sheetStart(bucket) + SHEET_BUCKETS;
}

/** Time comes first, so that new sheets are appended and old ones are deleted as a range. */
export function sheetId(minerId: number, slot: number, bucket: number): number {
  const span = Math.floor(bucket / SHEET_BUCKETS) - FIRST_SPAN;
  return (span * MINERS + minerId) * RACKS + Math.min(Math.floor(slot / SHEET_SLOTS), RACKS - 1);
}

/** Stored cells, read in place. They are ordered by slot and then bucket. */
export class PackedSheet {
  readonly #start: number;
  readonly #columns: PackedColumns;

  constructor(start: number, bytes: Buffer) {
    this.#start = start;
    this.#columns = new PackedColumns(bytes);
  }

  /** Visits the cells of one slot from bucket `from` up to `to`. A cell is valid only during its visit. */
  readSlot(slot: number, from: number, to: number, visit: (bucket: number, cell: Cell) => void): void {
    const columns = this.#columns;
    const cell = emptyCell();
    for (let row = this.#seek(slot, from); row < columns.rows && columns.at(SLOT, row) === slot; row++) {
      const bucket = this.#start + columns.at(OFFSET, row);
      if (bucket >= to) return;
      visit(bucket, this.#read(row, cell));
    }
  }

  readAll(visit: (slot: number, bucket: number, cell: Cell) => void): void {
    const columns = this.#columns;
    for (let row = 0; row < columns.rows; row++) {
      visit(columns.at(SLOT, row), this.#start + columns.at(OFFSET, row), this.#read(row, emptyCell()));
    }
  }

  /** The first row that is not before this cell. */
  #seek(slot: number, bucket: number): number {
    const columns = this.#columns;
    let row = 0;
    for (let end = columns.rows; row < end; ) {
      const middle = (row + end) >>> 1;
      const order = columns.at(SLOT, middle) - slot || this.#start + columns.at(OFFSET, middle) - bucket;
      if (order < 0) row = middle + 1;
      else end = middle;
    }
    return row;
  }

  #read(row: number, cell: Cell): Cell {
    const columns = this.#columns;
    cell.difficulty = columns.at(DIFFICULTY, row);
    cell.reported = columns.at(REPORTED, row);
    cell.accepted = columns.at(ACCEPTED, row);
    cell.stale = columns.at(STALE, row);
    cell.invalid = columns.at(INVALID, row);
    cell.reportedAt = columns.at(REPORTED_AT, row);
    return cell;
  }
}

function blankColumns(rows: number) {
  const column = (): Float64Array => new Float64Array(rows);
  return [column(), column(), column(), column(), column(), column(), column(), column()] as const;
}

/** Where each sheet in turn lays out its columns for packing. */
let scratch = blankColumns(0);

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
    const mostRows = this.#slots.reduce((sum, cells) => sum + (cells?.length ?? 0), 0);
    if (scratch[SLOT].length < mostRows) scratch = blankColumns(2 * mostRows);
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
