import { LRUCache } from 'lru-cache';
import { type Clock, HOUR, SECOND } from '../clock.ts';

const FAILURES_BEFORE_PAUSE = 5;
const PAUSE_MS = 5 * SECOND;
const LONGEST_PAUSE_MS = HOUR;
const EVERYONE = '';

/** When an upstream must be left alone: because it asked, for everyone or for one key, or because it keeps failing. */
export class Pauses {
  readonly #clock: Clock;
  readonly #ends = new LRUCache<string, number>({ max: 10_000 });
  #failuresInARow = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  secondsLeft(key = EVERYONE): number {
    return Math.max(0, Math.ceil(((this.#ends.get(key) ?? 0) - this.#clock.now()) / SECOND));
  }

  /** `retryAfter` is the header: seconds, or a date. */
  honour(retryAfter: string | undefined, key = EVERYONE): void {
    const now = this.#clock.now();
    const end = /^\d+$/.test(retryAfter ?? '') ? now + Number(retryAfter) * SECOND : Date.parse(retryAfter ?? '');
    this.#ends.set(key, Number.isNaN(end) ? now + SECOND : Math.min(end, now + LONGEST_PAUSE_MS));
  }

  succeeded(): void {
    this.#failuresInARow = 0;
  }

  failed(): void {
    if (++this.#failuresInARow < FAILURES_BEFORE_PAUSE) return;
    this.#ends.set(EVERYONE, Math.max(this.#ends.get(EVERYONE) ?? 0, this.#clock.now() + PAUSE_MS));
  }
}
