import { bucketOf, KEPT_BUCKETS, MEAN_BUCKETS } from '../buckets.ts';
import type { Scheme } from '../pool.ts';
import { type Cell, emptyCell, hashrateOf } from '../stored/cell.ts';
import type { StoredPool } from '../stored/pools.ts';
import { type Roster, type RosterEntry, readRoster, writeRoster } from '../stored/roster.ts';
import { PackedSheet, Sheet, sheetId, sheetStart, TOTAL_SLOT } from '../stored/sheet.ts';
import type { RowOf } from '../tables.ts';
import type { SenderFacts } from './work-log.ts';

/** What "the" hashrate needs, and one more for a process whose clock is behind. */
export const OPEN_BUCKETS = MEAN_BUCKETS + 1;
/** Miners seal after different numbers of buckets, so that they do not all do it at one boundary. */
const SEAL_AFTER = { least: 3, choices: 6 };

export const GRID_COLUMNS = ['id', 'key', 'address', 'worked_on', 'open_from', 'roster', 'open_cells'] as const;
export type GridRow = Pick<RowOf<'mining_miners'>, (typeof GRID_COLUMNS)[number]>;

export interface PackedGrid {
  /** What to store in the miner's row. */
  readonly row: Omit<GridRow, 'worked_on'> & { worked_at: number };
  /** As it was before. */
  readonly workedOn: number | null;
  readonly sheets: RowOf<'mining_sheets'>[];
}

/** One miner's roster and cells while work is added to them. Call `need` for each cell, then `open`, then `cell`. */
export class MinerGrid {
  readonly row: GridRow;
  readonly pool: StoredPool;
  readonly roster: Roster;
  /** The sealed sheets that are being changed, by id. */
  readonly #sealed = new Map<number, Sheet>();
  #open: Sheet;
  /** The first bucket of each sealed sheet that is needed, by id. */
  readonly #starts = new Map<number, number>();
  readonly #oldestBucket: number;
  readonly #slotsByName = new Map<string, number[]>();
  #lastTaken = TOTAL_SLOT;
  // Cells come in long runs from one sheet, and an id is too large for a map to find quickly.
  #lastNeeded = 0;
  #lastUsed: { id: number; sheet: Sheet } | undefined;

  constructor(row: GridRow, pool: StoredPool, now: number) {
    this.row = row;
    this.pool = pool;
    this.roster = readRoster(row.roster, now);
    this.roster[TOTAL_SLOT] = null;
    this.roster.forEach((entry, slot) => {
      if (entry) this.slotsNamed(entry.name).push(slot);
    });

    const wanted = bucketOf(now) - OPEN_BUCKETS;
    const seals = wanted - row.open_from >= SEAL_AFTER.least + (row.id % SEAL_AFTER.choices);
    this.#open = new Sheet(seals ? wanted : row.open_from);
    this.#oldestBucket = bucketOf(now) - KEPT_BUCKETS;
    if (seals) this.#readRow((slot, bucket) => this.need(slot, bucket));
  }

  workerAt(slot: number): RosterEntry {
    return this.roster[slot] as RosterEntry;
  }

  /** One for each scheme that the worker has used. */
  slotsNamed(name: string): number[] {
    const slots = this.#slotsByName.get(name) ?? [];
    if (slots.length === 0) this.#slotsByName.set(name, slots);
    return slots;
  }

  /** Enters a sender in the roster, and returns its slot. What its newest share says of a worker comes first. */
  enrol({ name, scheme, software, ip, lastShareAt }: SenderFacts): number {
    const slot = this.#slotOf(name, scheme ?? this.pool.feeType);
    const worker = this.workerAt(slot);
    if (lastShareAt !== null && lastShareAt >= (worker.lastShareAt ?? 0)) {
      worker.lastShareAt = lastShareAt;
      worker.software = software ?? worker.software;
      worker.ip = ip ?? worker.ip;
    } else {
      worker.software ??= software;
      worker.ip ??= ip;
    }
    return slot;
  }

  need(slot: number, bucket: number): void {
    if (bucket >= this.#open.start) return;
    const id = sheetId(this.row.id, slot, bucket);
    if (id !== this.#lastNeeded) this.#starts.set(id, sheetStart(bucket));
    this.#lastNeeded = id;
  }

  neededIds(): number[] {
    return [...this.#starts.keys()];
  }

  /** Unpacks the cells, and moves those that are due from the row into their sheets. */
  open(stored?: ReadonlyMap<number, Buffer>): void {
    for (const [id, start] of this.#starts) this.#sealed.set(id, new Sheet(start, stored?.get(id)));
    this.#readRow((slot, bucket, cell) => this.#sheetFor(slot, bucket).set(slot, bucket, cell));
  }

  find(slot: number, bucket: number): Cell | undefined {
    return this.#sheetFor(slot, bucket).find(slot, bucket);
  }

  cell(slot: number, bucket: number): Cell {
    const sheet = this.#sheetFor(slot, bucket);
    return sheet.find(slot, bucket) ?? sheet.set(slot, bucket, emptyCell());
  }

  /** The miner's hashrate as it will be shown while `bucket` is open. */
  hashrateDuring(bucket: number): number {
    let sum = 0;
    for (let earlier = bucket - MEAN_BUCKETS; earlier < bucket; earlier++) {
      const cell = this.#open.find(TOTAL_SLOT, earlier);
      if (cell) sum += hashrateOf(cell, this.pool.hashesPerDifficulty);
    }
    return sum / MEAN_BUCKETS;
  }

  /** This ends the grid's use. */
  pack(now: number): PackedGrid {
    const { id, key, address, worked_on: workedOn } = this.row;
    const open = this.#open;
    const roster = writeRoster(this.roster);
    const row = { id, key, address, worked_at: now, open_from: open.start, roster, open_cells: open.pack() };
    const sheets = Array.from(this.#sealed, ([id, sheet]) => ({ id, cells: sheet.pack() }));
    // By now the grid may count as old, and would keep its cells from the quick collector even after it is dropped.
    this.#open = new Sheet(open.start);
    this.#sealed.clear();
    this.#lastUsed = undefined;
    return { row, workedOn, sheets };
  }

  #slotOf(name: string, scheme: Scheme): number {
    const slots = this.slotsNamed(name);
    const known = slots.find((slot) => this.workerAt(slot).scheme === scheme);
    if (known !== undefined) return known;
    do this.#lastTaken++;
    while (this.roster[this.#lastTaken]);
    this.roster[this.#lastTaken] = { name, scheme, lastBucket: 0, lastShareAt: null, software: null, ip: null };
    slots.push(this.#lastTaken);
    return this.#lastTaken;
  }

  #readRow(visit: (slot: number, bucket: number, cell: Cell) => void): void {
    const { open_from, open_cells } = this.row;
    if (!open_cells) return;
    new PackedSheet(open_from, open_cells).readAll((slot, bucket, cell) => {
      if (bucket >= this.#oldestBucket) visit(slot, bucket, cell);
    });
  }

  #sheetFor(slot: number, bucket: number): Sheet {
    if (bucket >= this.#open.start) return this.#open;
    const id = sheetId(this.row.id, slot, bucket);
    if (id !== this.#lastUsed?.id) this.#lastUsed = { id, sheet: this.#sealed.get(id) as Sheet };
    return this.#lastUsed.sheet;
  }
}
