import type { Scheme } from '../pool.ts';
import { packColumns } from '../stored/columns.ts';
import { type Sender, Senders } from './senders.ts';

/** What an entry counts. For `reported`, its amount is a hashrate and its count is the event's `updatedAt`. */
export const ENTRY_KINDS = { accepted: 0, stale: 1, invalid: 2, reported: 3 } as const;

/** What a batch's events say of a rig. */
export interface SenderFacts {
  readonly name: string;
  readonly scheme: Scheme | null;
  readonly software: string | null;
  readonly ip: string | null;
  readonly lastShareAt: number | null;
}

/** A miner in a slice. Its entries follow those of the miner before, and name its senders by their index. */
export interface MinerWork {
  readonly key: string;
  readonly coin: string;
  readonly address: string;
  readonly senders: SenderFacts[];
  entries: number;
}

/** The columns of a slice's entries. */
export const ENTRY = { sender: 0, bucket: 1, kind: 2, amount: 3, count: 4 } as const;
type EntryColumns = [Float64Array, Float64Array, Float64Array, Float64Array, Float64Array];

/** As much work as one short transaction applies. */
export interface WorkSlice {
  readonly miners: MinerWork[];
  /** Packed columns, in the order of `ENTRY`. */
  readonly entries: Buffer;
}

const DEFAULT_WORKER = 'default';
/** A batch visits each of its miners once, so a larger one is quicker. This many take 80 MB. */
const MAX_ENTRIES = 2.5 * 2 ** 20;
const MAX_SENDERS = 150_000;
const SLICE_MINERS = 500;
const SLICE_ENTRIES = 30_000;
const NONE = -1;
// An entry is four links and two values in typed arrays, so that millions are no work for the garbage collector.
const [PREVIOUS, SENDER, BUCKET, KIND, LINKS] = [0, 1, 2, 3, 4];
const [AMOUNT, COUNT, VALUES] = [0, 1, 2];
const FIRST_CAPACITY = 80;
/** Pages that are never written cost nothing, so a large step only saves copying. */
const GROWTH = 8;

function factsOf({ description: { worker, scheme, software, ip }, lastShareAt }: Sender): SenderFacts {
  return {
    name: worker || DEFAULT_WORKER,
    scheme,
    software: software || null,
    ip: ip || null,
    lastShareAt: lastShareAt || null,
  };
}

/** Shares and stated hashrates, folded by rig and bucket and chained by miner, in the order in which they came. */
export class WorkLog {
  senders = new Senders();
  /** Each miner's newest entry. */
  #newest: number[] = [];
  #links = new Int32Array(FIRST_CAPACITY * LINKS);
  #values = new Float64Array(FIRST_CAPACITY * VALUES);
  #size = 0;

  get isFull(): boolean {
    return this.#size >= MAX_ENTRIES || this.senders.all.length >= MAX_SENDERS;
  }

  /** Drops the entries. Their memory and the senders stay, since a long file goes on with the same rigs. */
  clear(): void {
    if (this.senders.all.length >= MAX_SENDERS) this.senders = new Senders();
    for (const sender of this.senders.all) sender.bucket = NONE;
    this.#newest = this.senders.miners.map(() => NONE);
    this.#size = 0;
  }

  addShares(sender: Sender, time: number, bucket: number, kind: number, difficulty: number, count: number): void {
    if (time > sender.lastShareAt) sender.lastShareAt = time;
    if (kind !== ENTRY_KINDS.accepted) {
      this.add(sender, bucket, kind, 0, count);
    } else if (sender.bucket === bucket) {
      (this.#values[sender.entry * VALUES + AMOUNT] as number) += difficulty * count;
      (this.#values[sender.entry * VALUES + COUNT] as number) += count;
    } else {
      sender.entry = this.add(sender, bucket, kind, difficulty * count, count);
      sender.bucket = bucket;
    }
  }

  add({ id, miner }: Sender, bucket: number, kind: number, amount: number, count: number): number {
    const entry = this.#size++;
    if (entry * LINKS === this.#links.length) this.#grow();
    const links = this.#links;
    links[entry * LINKS + PREVIOUS] = this.#newest[miner] ?? NONE;
    links[entry * LINKS + SENDER] = id;
    links[entry * LINKS + BUCKET] = bucket;
    links[entry * LINKS + KIND] = kind;
    this.#values[entry * VALUES + AMOUNT] = amount;
    this.#values[entry * VALUES + COUNT] = count;
    this.#newest[miner] = entry;
    return entry;
  }

  *slices(): Generator<WorkSlice> {
    const capacity = Math.min(this.#size, SLICE_ENTRIES);
    const columns = Array.from({ length: 5 }, () => new Float64Array(capacity)) as EntryColumns;
    let miners: MinerWork[] = [];
    let filled = 0;
    for (const [index, { key, coin, address }] of this.senders.miners.entries()) {
      const entries = this.#entriesOf(index);
      for (let start = 0; start < entries.length; ) {
        const taken = entries.slice(start, start + SLICE_ENTRIES - filled);
        miners.push({ key, coin, address, senders: this.#copy(taken, columns, filled), entries: taken.length });
        start += taken.length;
        filled += taken.length;
        if (miners.length < SLICE_MINERS && filled < SLICE_ENTRIES) continue;
        yield { miners, entries: packColumns(columns, filled) };
        [miners, filled] = [[], 0];
      }
    }
    if (miners.length > 0) yield { miners, entries: packColumns(columns, filled) };
  }

  #entriesOf(miner: number): number[] {
    const entries: number[] = [];
    for (let entry = this.#newest[miner] ?? NONE; entry !== NONE; ) {
      entries.push(entry);
      entry = this.#links[entry * LINKS + PREVIOUS] as number;
    }
    return entries.reverse();
  }

  /** Writes entries into the columns from `row` on, and returns the senders that they name. */
  #copy(entries: readonly number[], columns: EntryColumns, row: number): SenderFacts[] {
    const [senders, buckets, kinds, amounts, counts] = columns;
    const facts: SenderFacts[] = [];
    const places = new Map<number, number>();
    for (const entry of entries) {
      const id = this.#links[entry * LINKS + SENDER] as number;
      let place = places.get(id);
      if (place === undefined) {
        place = facts.push(factsOf(this.senders.all[id] as Sender)) - 1;
        places.set(id, place);
      }
      senders[row] = place;
      buckets[row] = this.#links[entry * LINKS + BUCKET] as number;
      kinds[row] = this.#links[entry * LINKS + KIND] as number;
      amounts[row] = this.#values[entry * VALUES + AMOUNT] as number;
      counts[row++] = this.#values[entry * VALUES + COUNT] as number;
    }
    return facts;
  }

  #grow(): void {
    const [links, values] = [this.#links, this.#values];
    this.#links = new Int32Array(GROWTH * links.length);
    this.#links.set(links);
    this.#values = new Float64Array(GROWTH * values.length);
    this.#values.set(values);
  }
}
