import { crc32 } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { Versioned } from '../../storage/topic.ts';

const MAX_BYTES = 64 * 2 ** 20;
const MAX_ENTRY_BYTES = 4 * 2 ** 20;
const ENTRY_OVERHEAD_BYTES = 300;
const SIGHTING_SLOTS = 2 ** 12;

interface Origin {
  readonly operationName: string;
  readonly reads: Versioned;
  /** From before the execution, so that a write which raced with it ends the entry. */
  readonly version: number;
}

interface Answer extends Origin {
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
    return answer && answer.reads.version === answer.version ? answer : undefined;
  }

  /**
   * Keeps `json`, and returns its bytes, if the request was seen lately: storing answers that nobody asks for again
   * costs more than it saves.
   */
  offer(request: string, origin: Origin, json: string): Buffer | undefined {
    const checksum = crc32(request);
    const slot = checksum % SIGHTING_SLOTS;
    const repeats = this.#sightings[slot] === checksum || this.#kept.has(request);
    this.#sightings[slot] = checksum;
    if (!repeats) return undefined;
    // A small `Buffer.from` would pin the whole pool that it is cut from.
    const bytes = Buffer.allocUnsafeSlow(Buffer.byteLength(json));
    bytes.write(json);
    this.#kept.set(request, { ...origin, bytes });
    return bytes;
  }
}
