import { DAY, MINUTE, SECOND } from '../clock.ts';

// Work is counted in buckets of ten minutes, numbered from 1970. The one that holds the present is open.

export const BUCKET_MS = 10 * MINUTE;
export const BUCKET_SECONDS = BUCKET_MS / SECOND;
export const BUCKETS_A_DAY = DAY / BUCKET_MS;
export const KEPT_DAYS = 31;
export const KEPT_BUCKETS = KEPT_DAYS * BUCKETS_A_DAY;
/** "The" hashrate is the mean of this many finished buckets. */
export const MEAN_BUCKETS = 3;

/** Who is active is decided in steps of this length, so that an answer holds for that long. It divides a bucket. */
export const TICK_MS = 10 * SECOND;
const ACTIVE_MS = 30 * MINUTE;

/** From the first bucket, up to but not including the last. */
export interface BucketRange {
  readonly from: number;
  readonly to: number;
}

export function bucketOf(time: number): number {
  return Math.floor(time / BUCKET_MS);
}

export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

export function tickOf(time: number): number {
  return Math.floor(time / TICK_MS);
}

/** A worker is active if its last share came in this tick or later. */
export function firstActiveTick(now: number): number {
  return tickOf(now - ACTIVE_MS);
}

export function lastFinished(now: number, count: number): BucketRange {
  const to = bucketOf(now);
  return { from: to - count, to };
}

/** The last 24 hours' finished buckets, and then the open one. */
export function lastDayAndOpen(now: number): BucketRange {
  const open = bucketOf(now);
  return { from: open - BUCKETS_A_DAY, to: open + 1 };
}
