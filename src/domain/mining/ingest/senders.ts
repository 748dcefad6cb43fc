import type { z } from 'zod';
import { minerKey } from '../names.ts';
import type { senderShape } from './events.ts';

export type RawEvent = Readonly<Record<string, unknown>>;
type Description = z.infer<typeof senderShape>;

/** A rig as its events describe it. All that a share touches is in this one object, which saves cache misses. */
export class Sender {
  readonly id: number;
  /** Its miner's index among those of its `Senders`. */
  readonly miner: number;
  readonly description: Description;
  /** An earlier sender with the same hash. */
  readonly sibling: Sender | undefined;
  lastShareAt = 0;
  /** The work log's newest entry of its accepted shares, and that entry's bucket. */
  entry = -1;
  bucket = -1;
  // The values as its events spell them.
  readonly #coin: unknown;
  readonly #address: unknown;
  readonly #worker: unknown;
  readonly #scheme: unknown;
  readonly #software: unknown;
  readonly #ip: unknown;

  constructor(id: number, miner: number, description: Description, event: RawEvent, sibling: Sender | undefined) {
    this.id = id;
    this.miner = miner;
    this.description = description;
    this.sibling = sibling;
    this.#coin = event.coin;
    this.#address = event.address;
    this.#worker = event.worker;
    this.#scheme = event.scheme;
    this.#software = event.software;
    this.#ip = event.ip;
  }

  sent(event: RawEvent): boolean {
    return (
      this.#worker === event.worker &&
      this.#address === event.address &&
      this.#coin === event.coin &&
      this.#scheme === event.scheme &&
      this.#software === event.software &&
      this.#ip === event.ip
    );
  }
}

/** Past this many siblings a sender is entered again, which costs a check but counts the same. */
const SIBLINGS_TRIED = 32;
const FNV_PRIME = 0x01000193;

function mix(hash: number, value: unknown): number {
  const text = typeof value === 'string' ? value : typeof value === 'number' ? String(value) : '';
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
  return hash;
}

/** A map finds a small integer in half the time that it takes for a freshly parsed string. */
function hashOf({ address, worker }: RawEvent): number {
  return mix(mix(1, address), worker) >> 1;
}

/** The rigs that a feed has named, so that each one's description is checked once and not with every share. */
export class Senders {
  readonly all: Sender[] = [];
  readonly miners: { readonly key: string; readonly coin: string; readonly address: string }[] = [];
  readonly #byHash = new Map<number, Sender>();
  readonly #minerByKey = new Map<string, number>();

  find(event: RawEvent): Sender | undefined {
    let sender = this.#byHash.get(hashOf(event));
    for (let tries = 0; sender && tries < SIBLINGS_TRIED; sender = sender.sibling, tries++) {
      if (sender.sent(event)) return sender;
    }
    return undefined;
  }

  add(event: RawEvent, description: Description): Sender {
    const { coin, address } = description;
    const key = minerKey(coin, address);
    const miner = this.#minerByKey.get(key) ?? this.miners.push({ key, coin, address }) - 1;
    const hash = hashOf(event);
    const sender = new Sender(this.all.length, miner, description, event, this.#byHash.get(hash));
    this.#minerByKey.set(key, miner);
    this.#byHash.set(hash, sender);
    this.all.push(sender);
    return sender;
  }
}
