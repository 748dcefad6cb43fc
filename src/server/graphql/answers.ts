import { crc32 } from 'node:zlib';
import type { ExecutionResult } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Plan } from './plan.ts';

const MAX_BYTES = 64 * 2 ** 20;
const MAX_ENTRY_BYTES = 4 * 2 ** 20;
const ENTRY_OVERHEAD_BYTES = 300;
const SIGHTING_SLOTS = 2 ** 12;

type Origin = Pick<Plan, 'name' | 'sharedReads'>;

/** It does not hold its plan, so that the cache of documents alone decides how long that lives. */
interface Answer extends Origin {
  readonly version: number;
  readonly bytes: Buffer;
}

/** The bytes of shared answers, by the exact text of the request. */
export class Answers {
  readonly #sightings = new Uint32Array(SIGHTING_SLOTS);
  readonly #kept = new LRUCache<string, Answer>({
    maxSize: MAX_BYTES,
    maxEntrySize: MAX_ENTRY_BYTES,
    sizeCalculation: ({ bytes }, request) => ENTRY_OVERHEAD_BYTES + bytes.length + 2 * request.length,
  });

  find(request: string): Answer | undefined {
    const answer = this.#kept.get(request);
    return answer && answer.sharedReads?.version === answer.version ? answer : undefined;
  }

  /** Executes, and keeps the encoded result if it is shared, has no errors and is likely to be asked for again. */
  async produce(
    request: string,
    { name, sharedReads }: Origin,
    execute: () => Promise<ExecutionResult>,
    encode: (result: ExecutionResult) => string,
  ): Promise<Buffer | string> {
    // Taken first, so that a write which races with the execution ends the entry.
    const version = sharedReads?.version;
    const result = await execute();
    const json = encode(result);
    if (version === undefined || result.errors || !this.#repeats(request)) return json;
    // A small `Buffer.from` would pin the whole pool that it is cut from.
    const bytes = Buffer.allocUnsafeSlow(Buffer.byteLength(json));
    bytes.write(json);
    this.#kept.set(request, { name, sharedReads, version, bytes });
    return bytes;
  }

  /** Whether the request was seen lately. Storing answers that nobody asks for again costs more than it saves. */
  #repeats(request: string): boolean {
    const checksum = crc32(request);
    const slot = checksum % SIGHTING_SLOTS;
    const wasSeen = this.#sightings[slot] === checksum;
    this.#sightings[slot] = checksum;
    return wasSeen || this.#kept.has(request);
  }
}
