import { type RateLimiterAbstract, RateLimiterMemory } from 'rate-limiter-flexible';

/** Counts uses per holder in fixed windows. The limit is the quota's to apply, because plans differ. */
export interface Counters {
  open(name: string, windowSeconds: number): Pick<RateLimiterAbstract, 'penalty'>;
}

export const countersInMemory: Counters = {
  open: (name, windowSeconds) =>
    new RateLimiterMemory({ keyPrefix: name, duration: windowSeconds, points: Number.MAX_SAFE_INTEGER }),
};
