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

interface LoggedMiner {
  readonly key: string;
  readonly coin: string;
  readonly address: string;
  first: number;
  last: number;
}

/** A rig as its events describe it. */
export interface Sender {
  readonly id: number;
  readonly miner: LoggedMiner;
  readonly facts: SenderFacts;
  /** Its newest entry of accepted shares, to which more of the same bucket are added. */
  row: number;
  listedIn: MinerWork | null;
  listedAt: number;
}

const SLICE_MINERS = 250;
const SLICE_ENTRIES = 30_000;
const NONE = -1;
// An entry is six numbers in one array, so that millions of them are no work for the garbage collector.
const [NEXT, SENDER, BUCKET, KIND, AMOUNT, COUNT, WIDTH] = [0, 1, 2, 3, 4, 5, 6];

/** Shares and stated hashrates, folded by rig and bucket and chained by miner, in the order in which they came. */
export class WorkLog {
  readonly senders: Sender[] = [];
  readonly #miners = new Map<string, LoggedMiner>();
  #entries = new Float64Array(64 * WIDTH);
  #end = 0;

  get size(): number {
    return this.#end / WIDTH;
  }

  addSender({ coin, address, worker, scheme, software, ip }: z.infer<typeof senderShape>): Sender {
    const key = minerKey(coin, address);
    const miner = this.#miners.get(key) ?? { key, coin, address, first: NONE, last: NONE };
    this.#miners.set(key, miner);
    const facts: SenderFacts = [worker || DEFAULT_WORKER, scheme, software || null, ip || null, null];
    const sender = { id: this.senders.length, miner, facts, row: NONE, listedIn: null, listedAt: 0 };
    this.senders.push(sender);
    return sender;
  }

  addShares(sender: Sender, time: number, bucket: number, kind: number, difficulty: number, count: number): void {
    const { facts, row } = sender;
    if (time > (facts[4] ?? 0)) facts[4] = time;
    const entries = this.#entries;
    if (kind !== ENTRY_KINDS.accepted) {
      this.add(sender, bucket, kind, 0, count);
    } else if (row !== NONE && entries[row + BUCKET] === bucket) {
      (entries[row + AMOUNT] as number) += difficulty * count;
      (entries[row + COUNT] as number) += count;
    } else {
      sender.row = this.add(sender, bucket, kind, difficulty * count, count);
    }
  }

  add({ id, miner }: Sender, bucket: number, kind: number, amount: number, count: number): number {
    const row = this.#end;
    if (row === this.#entries.length) {
      const grown = new Float64Array(2 * row);
      grown.set(this.#entries);
      this.#entries = grown;
    }
    const entries = this.#entries;
    entries[row + NEXT] = NONE;
    entries[row + SENDER] = id;
    entries[row + BUCKET] = bucket;
    entries[row + KIND] = kind;
    entries[row + AMOUNT] = amount;
    entries[row + COUNT] = count;
    if (miner.last === NONE) miner.first = row;
    else entries[miner.last + NEXT] = row;
    miner.last = row;
    this.#end += WIDTH;
    return row;
  }

  *slices(): Generator<WorkSlice> {
    const entries = this.#entries;
    let miners: MinerWork[] = [];
    let columns: [number[], number[], number[], number[], number[]] = [[], [], [], [], []];
    for (const { key, coin, address, first } of this.#miners.values()) {
      for (let row = first; row !== NONE; ) {
        const work: MinerWork = { key, coin, address, senders: [], entries: 0 };
        for (; row !== NONE && columns[0].length < SLICE_ENTRIES; row = entries[row + NEXT] as number) {
          const sender = this.senders[entries[row + SENDER] as number] as Sender;
          if (sender.listedIn !== work) {
            sender.listedIn = work;
            sender.listedAt = work.senders.push(sender.facts) - 1;
          }
          columns[0].push(sender.listedAt);
          columns[1].push(entries[row + BUCKET] as number);
          columns[2].push(entries[row + KIND] as number);
          columns[3].push(entries[row + AMOUNT] as number);
          columns[4].push(entries[row + COUNT] as number);
          work.entries++;
        }
        if (miners.push(work) < SLICE_MINERS && columns[0].length < SLICE_ENTRIES) continue;
        yield { miners, entries: packColumns(columns) };
        miners = [];
        columns = [[], [], [], [], []];
      }
    }
    if (miners.length > 0) yield { miners, entries: packColumns(columns) };
  }
}
