import { LRUCache } from 'lru-cache';
import { type Clock, HOUR, SECOND } from '../clock.ts';

const FAILURES_BEFORE_PAUSE = 5;
const PAUSE_MS = 5 * SECOND;
const LONGEST_PAUSE_MS = HOUR;
const EVERYONE = '';

export interface Pause {
  readonly seconds: number;
  /** One key is over its limit, and the server itself is well. */
  readonly isRateLimit: boolean;
}

/**
 * When an upstream must be left alone: because it asked, or because it keeps failing.
 * What befalls the calls of one key holds back that key alone, so no caller can bring a pause on the others.
 */
export class Pauses {
  readonly #clock: Clock;
  readonly #pauses = new LRUCache<string, { end: number; isRateLimit: boolean }>({ max: 10_000 });
  readonly #failuresInARow = new LRUCache<string, number>({ max: 10_000 });

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** The pause that holds for a call with `key`, or with none. */
  current(key = EVERYONE): Pause | undefined {
    return this.#running(EVERYONE) ?? this.#running(key);
  }

  /** `retryAfter` is the header: seconds, or a date. */
  honour(retryAfter = '', key = EVERYONE): void {
    const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) * SECOND : Date.parse(retryAfter) - this.#clock.now();
    this.#extend(key, Math.min(Math.max(asked || 0, SECOND), LONGEST_PAUSE_MS), key !== EVERYONE);
  }

  succeeded(key = EVERYONE): void {
    this.#failuresInARow.delete(key);
  }

  failed(key = EVERYONE): void {
    const count = (this.#failuresInARow.get(key) ?? 0) + 1;
    this.#failuresInARow.set(key, count);
    if (count >= FAILURES_BEFORE_PAUSE) this.#extend(key, PAUSE_MS, false);
  }

  #running(key: string): Pause | undefined {
    const { end = 0, isRateLimit = false } = this.#pauses.get(key) ?? {};
    const seconds = Math.ceil((end - this.#clock.now()) / SECOND);
    return seconds > 0 ? { seconds, isRateLimit } : undefined;
  }

  /** Answers arrive in any order, and a shorter pause must not end a longer one. */
  #extend(key: string, ms: number, isRateLimit: boolean): void {
    const end = this.#clock.now() + ms;
    if (end > (this.#pauses.get(key)?.end ?? 0)) this.#pauses.set(key, { end, isRateLimit });
  }
}
