import { bucketOf, KEPT_BUCKETS, MEAN_BUCKETS } from '../buckets.ts';
import type { StoredPool } from '../stored/pools.ts';
import { type Roster, type RosterEntry, readRoster } from '../stored/roster.ts';
import {
  type Cell,
  emptyCell,
  hashrateOf,
  PackedSheet,
  Sheet,
  sheetId,
  sheetStart,
  TOTAL_SLOT,
} from '../stored/sheet.ts';
import type { RowOf } from './rows.ts';
import type { SenderFacts } from './work-log.ts';

/** What "the" hashrate needs, and one more for a process whose clock is behind. */
export const OPEN_BUCKETS = MEAN_BUCKETS + 1;
/** Miners seal after different numbers of buckets, so that they do not all do it at one boundary. */
const SEAL_AFTER = { least: 3, choices: 6 };

export const GRID_COLUMNS = ['id', 'key', 'open_from', 'roster', 'open_cells'] as const;
export type GridRow = Pick<RowOf<'mining_miners'>, (typeof GRID_COLUMNS)[number]>;

/** One miner's roster and cells while work is added to them. Call `need` for each cell, then `open`, then `cell`. */
export class MinerGrid {
  readonly row: GridRow;
  readonly pool: StoredPool;
  readonly roster: Roster;
  /** The sealed sheets that are being changed, by id. */
  readonly #sealed = new Map<number, Sheet>();
  readonly #open: Sheet;
  readonly #starts = new Map<number, number>();
  readonly #sealing: [slot: number, bucket: number, cell: Cell][] = [];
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
      if (entry) this.slotsNamed(entry[0]).push(slot);
    });

    const wanted = bucketOf(now) - OPEN_BUCKETS;
    const seals = wanted - row.open_from >= SEAL_AFTER.least + (row.id % SEAL_AFTER.choices);
    this.#open = new Sheet(seals ? wanted : row.open_from);
    if (!row.open_cells) return;
    new PackedSheet(row.open_from, row.open_cells).readAll((slot, bucket, cell) => {
      if (bucket >= this.#open.start) this.#open.set(slot, bucket, cell);
      else if (bucket >= bucketOf(now) - KEPT_BUCKETS) this.#sealing.push([slot, bucket, cell]);
    });
    for (const [slot, bucket] of this.#sealing) this.need(slot, bucket);
  }

  /** One for each scheme that the worker has used. */
  slotsNamed(name: string): number[] {
    const slots = this.#slotsByName.get(name) ?? [];
    if (slots.length === 0) this.#slotsByName.set(name, slots);
    return slots;
  }

  /** Enters a sender in the roster, and returns its slot. What its newest share says of a worker comes first. */
  enrol([name, givenScheme, software, ip, lastShareAt]: SenderFacts): number {
    const scheme = givenScheme ?? this.pool.feeType;
    const slots = this.slotsNamed(name);
    let slot = slots.find((each) => this.roster[each]?.[1] === scheme);
    if (slot === undefined) {
      do slot = ++this.#lastTaken;
      while (this.roster[slot]);
      this.roster[slot] = [name, scheme, 0, null, null, null];
      slots.push(slot);
    }
    const [, , lastBucket, knownShareAt, knownSoftware, knownIp] = this.roster[slot] as RosterEntry;
    this.roster[slot] =
      lastShareAt !== null && lastShareAt >= (knownShareAt ?? 0)
        ? [name, scheme, lastBucket, lastShareAt, software ?? knownSoftware, ip ?? knownIp]
        : [name, scheme, lastBucket, knownShareAt, knownSoftware ?? software, knownIp ?? ip];
    return slot;
  }

  need(slot: number, bucket: number): void {
    if (bucket >= this.#open.start) return;
    const id = sheetId(this.row.id, slot, bucket);
    if (id !== this.#lastNeeded) this.#starts.set(id, sheetStart(bucket));
    this.#lastNeeded = id;
  }

  neededIds(): Iterable<number> {
    return this.#starts.keys();
  }

  open(stored: ReadonlyMap<number, Buffer>): void {
    for (const [id, start] of this.#starts) this.#sealed.set(id, new Sheet(start, stored.get(id)));
    for (const [slot, bucket, cell] of this.#sealing) this.#sheetFor(slot, bucket).set(slot, bucket, cell);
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

  /** The changed columns of the miner's row, and its changed sheets. This ends the grid's use. */
  pack(): { columns: Omit<GridRow, 'key'>; sheets: RowOf<'mining_sheets'>[] } {
    const open = this.#open;
    const sheets = Array.from(this.#sealed, ([id, sheet]) => ({ id, cells: sheet.pack() }));
    // By now the grid may count as old, and would keep its cells from the quick collector even after it is dropped.
    this.#sealed.clear();
    this.#lastUsed = undefined;
    return {
      columns: { id: this.row.id, open_from: open.start, roster: JSON.stringify(this.roster), open_cells: open.pack() },
      sheets,
    };
  }

  #sheetFor(slot: number, bucket: number): Sheet {
    if (bucket >= this.#open.start) return this.#open;
    const id = sheetId(this.row.id, slot, bucket);
    if (id !== this.#lastUsed?.id) this.#lastUsed = { id, sheet: this.#sealed.get(id) as Sheet };
    return this.#lastUsed.sheet;
  }
}
