import type { Versioned } from '../storage/topic.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export interface Clock {
  /** Milliseconds since 1970, UTC. Every time in the domain has this form. */
  now(): number;
}

export const systemClock: Clock = { now: Date.now };

/** Changes whenever the clock passes a multiple of `periodMs`. */
export function boundaries(clock: Clock, periodMs: number): Versioned {
  return {
    get version() {
      return Math.floor(clock.now() / periodMs);
    },
  };
}
