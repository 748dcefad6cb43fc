import type { z } from 'zod';
import { minerKey } from '../names.ts';
import type { Scheme } from '../pool.ts';
import { packColumns } from '../stored/columns.ts';
import { DEFAULT_WORKER, type senderShape } from './events.ts';

/** What an entry counts. For `reported`, its amount is a hashrate and its count is the event's `updatedAt`. */
export const ENTRY_KINDS = { accepted: 0, stale: 1, invalid: 2, reported: 3 } as const;

export type SenderFacts = [
  name: string,
  scheme: Scheme | null,
  software: string | null,
  ip: string | null,
  lastShareAt: number | null,
];

/** A miner in a slice. Its entries follow those of the miner before, and name its senders by their index. */
export interface MinerWork {
  readonly key: string;
  readonly coin: string;
  readonly address: string;
  readonly senders: SenderFacts[];
  entries: number;
}

/** As much work as one short transaction applies. The columns of `entries` are sender, bucket, kind, amount and count. */
export interface WorkSlice {
  readonly miners: MinerWork[];
  readonly entries: Buffer;
}

type Description = z.infer<typeof senderShape>;

/** A rig as its events describe it. All that a share touches is in this one object, which saves cache misses. */
export interface Sender {
  readonly id: number;
  readonly miner: number;
  readonly description: Description;
  lastShareAt: number;
  /** Its newest entry of accepted shares, to which more of the same bucket are added. */
  row: number;
  bucket: number;
  listedIn: MinerWork | null;
  listedAt: number;
  /** The values as its events spell them, and another sender with the same address and worker. */
  readonly coin: unknown;
  readonly scheme: unknown;
  readonly software: unknown;
  readonly ip: unknown;
  readonly sibling: Sender | undefined;
}

const SLICE_MINERS = 250;
const SLICE_ENTRIES = 30_000;
const NONE = -1;
// An entry is four links and two values in typed arrays, so that millions are no work for the garbage collector.
const [PREVIOUS, SENDER, BUCKET, KIND, LINKS] = [0, 1, 2, 3, 4];
const [AMOUNT, COUNT, VALUES] = [0, 1, 2];
const FIRST_CAPACITY = 64;
/** Pages that are never written cost nothing, so a large step only saves copying. */
const GROWTH = 8;

function factsOf({ description: { worker, scheme, software, ip }, lastShareAt }: Sender): SenderFacts {
  return [worker || DEFAULT_WORKER, scheme, software || null, ip || null, lastShareAt || null];
}

/** Shares and stated hashrates, folded by rig and bucket and chained by miner, in the order in which they came. */
export class WorkLog {
  readonly senders: Sender[] = [];
  readonly #miners: Pick<MinerWork, 'key' | 'coin' | 'address'>[] = [];
  readonly #minerByKey = new Map<string, number>();
  /** Each miner's newest entry. */
  readonly #newest: number[] = [];
  #links = new Int32Array(FIRST_CAPACITY * LINKS);
  #values = new Float64Array(FIRST_CAPACITY * VALUES);
  size = 0;

  addSender(description: Description, spelled: Readonly<Record<string, unknown>>, sibling: Sender | undefined): Sender {
    const key = minerKey(description.coin, description.address);
    let miner = this.#minerByKey.get(key);
    if (miner === undefined) {
      miner = this.#miners.push({ key, coin: description.coin, address: description.address }) - 1;
      this.#minerByKey.set(key, miner);
      this.#newest.push(NONE);
    }
    const { coin, scheme, software, ip } = spelled;
    const id = this.senders.length;
    const sender = {
      id,
      miner,
      lastShareAt: 0,
      row: NONE,
      bucket: NONE,
      coin,
      scheme,
      software,
      ip,
      sibling,
      description,
      listedIn: null,
      listedAt: 0,
    };
    this.senders.push(sender);
    return sender;
  }

  addShares(sender: Sender, time: number, bucket: number, kind: number, difficulty: number, count: number): void {
    if (time > sender.lastShareAt) sender.lastShareAt = time;
    if (kind !== ENTRY_KINDS.accepted) {
      this.add(sender, bucket, kind, 0, count);
    } else if (sender.bucket === bucket) {
      (this.#values[sender.row * VALUES + AMOUNT] as number) += difficulty * count;
      (this.#values[sender.row * VALUES + COUNT] as number) += count;
    } else {
      sender.row = this.add(sender, bucket, kind, difficulty * count, count);
      sender.bucket = bucket;
    }
  }

  add({ id, miner }: Sender, bucket: number, kind: number, amount: number, count: number): number {
    const row = this.size++;
    if (row * LINKS === this.#links.length) this.#grow();
    const [links, values] = [this.#links, this.#values];
    links[row * LINKS + PREVIOUS] = this.#newest[miner] as number;
    links[row * LINKS + SENDER] = id;
    links[row * LINKS + BUCKET] = bucket;
    links[row * LINKS + KIND] = kind;
    values[row * VALUES + AMOUNT] = amount;
    values[row * VALUES + COUNT] = count;
    this.#newest[miner] = row;
    return row;
  }

  *slices(): Generator<WorkSlice> {
    const [links, values] = [this.#links, this.#values];
    const columns = [0, 1, 2, 3, 4].map(() => new Float64Array(Math.min(this.size, SLICE_ENTRIES)));
    const [senders, buckets, kinds, amounts, counts] = columns as [
      Float64Array,
      Float64Array,
      Float64Array,
      Float64Array,
      Float64Array,
    ];
    let miners: MinerWork[] = [];
    let filled = 0;
    const cut = (): WorkSlice => {
      const slice = { miners, entries: packColumns(columns, filled) };
      [miners, filled] = [[], 0];
      return slice;
    };

    for (const [index, { key, coin, address }] of this.#miners.entries()) {
      const rows: number[] = [];
      for (let row = this.#newest[index] as number; row !== NONE; row = links[row * LINKS + PREVIOUS] as number)
        rows.push(row);
      while (rows.length > 0) {
        const work: MinerWork = { key, coin, address, senders: [], entries: 0 };
        for (; rows.length > 0 && filled < SLICE_ENTRIES; filled++, work.entries++) {
          const row = rows.pop() as number;
          const sender = this.senders[links[row * LINKS + SENDER] as number] as Sender;
          if (sender.listedIn !== work) {
            sender.listedIn = work;
            sender.listedAt = work.senders.push(factsOf(sender)) - 1;
          }
          senders[filled] = sender.listedAt;
          buckets[filled] = links[row * LINKS + BUCKET] as number;
          kinds[filled] = links[row * LINKS + KIND] as number;
          amounts[filled] = values[row * VALUES + AMOUNT] as number;
          counts[filled] = values[row * VALUES + COUNT] as number;
        }
        if (miners.push(work) === SLICE_MINERS || filled === SLICE_ENTRIES) yield cut();
      }
    }
    if (miners.length > 0) yield cut();
  }

  #grow(): void {
    const [links, values] = [this.#links, this.#values];
    this.#links = new Int32Array(GROWTH * links.length);
    this.#links.set(links);
    this.#values = new Float64Array(GROWTH * values.length);
    this.#values.set(values);
  }
}
