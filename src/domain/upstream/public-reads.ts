import { LRUCache } from 'lru-cache';
import type { z } from 'zod';
import type { Versioned } from '../../storage/topic.ts';
import { type Clock, SECOND } from '../clock.ts';
import type { Answer } from './connections.ts';
import { InFlight } from './in-flight.ts';
import type { Format, Upstream } from './upstream.ts';

const MAX_BYTES = 48 * 2 ** 20;
const DEFAULT_SECONDS = 10;

/** For how many seconds a shared cache may keep an answer (RFC 9111, section 4.2). */
export function freshSeconds({ headers }: Answer, fallback = DEFAULT_SECONDS): number {
  const control = headers['cache-control'] ?? '';
  if (/\b(no-store|no-cache|private)\b/i.test(control)) return 0;
  const [, stated] = /\bs-maxage="?(\d+)/i.exec(control) ?? /\bmax-age="?(\d+)/i.exec(control) ?? [];
  const untilExpiry = headers.expires && ((Date.parse(headers.expires) - Date.parse(headers.date ?? '')) / SECOND || 0);
  return Number(stated ?? untilExpiry ?? fallback) - (Number(headers.age) || 0);
}

/**
 * Reads what an upstream tells everyone: equal calls in flight are merged, and answers are kept as their headers allow.
 * Entries end on a whole second, so what is derived from them stays right for as long as `version` stays the same.
 */
export class PublicReads implements Versioned {
  readonly #upstream: Upstream;
  readonly #clock: Clock;
  readonly #inFlight = new InFlight<string, unknown>();
  readonly #kept = new LRUCache<string, { value: unknown; lastSecond: number }>({ maxSize: MAX_BYTES });
  #invalidations = 0;

  constructor(upstream: Upstream, clock: Clock) {
    this.#upstream = upstream;
    this.#clock = clock;
  }

  get version(): number {
    return this.#second() + this.#invalidations;
  }

  /** The body at `path` in `shape`, which must always be the same for a path. Null for a 404, which is not kept. */
  find<Value>(path: string, shape: z.ZodType<Value>, format?: Format): Promise<Value | null> {
    const kept = this.#kept.get(path);
    if (kept && kept.lastSecond >= this.#second()) return Promise.resolve(kept.value as Value | null);
    return this.#inFlight.join(path, () => this.#fetch(path, shape, format)) as Promise<Value | null>;
  }

  /** The same, for a path that must exist. */
  async get<Value>(path: string, shape: z.ZodType<Value>, format?: Format): Promise<Value> {
    return (await this.find(path, shape, format)) ?? this.#upstream.unexpected({ status: 404 });
  }

  /** For an answer that is known to be out of date. A read that is under way may be so too, and is waited out. */
  async forget(path: string): Promise<void> {
    await this.#inFlight.settled(path);
    this.#kept.delete(path);
    this.#invalidations++;
  }

  #second(): number {
    return Math.floor(this.#clock.now() / SECOND);
  }

  async #fetch<Value>(path: string, shape: z.ZodType<Value>, format?: Format): Promise<Value | null> {
    const answer = await this.#upstream.call({ path });
    const value = answer.status === 404 ? null : this.#upstream.parse(answer, shape, format);
    const seconds = value === null ? 0 : Math.floor(freshSeconds(answer));
    // Parsed values weigh about three times their JSON.
    const size = 500 + 3 * answer.body.length;
    if (seconds > 0) this.#kept.set(path, { value, lastSecond: this.#second() + seconds - 1 }, { size });
    else this.#invalidations++;
    return value;
  }
}
