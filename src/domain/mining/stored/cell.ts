import { BUCKET_MS, BUCKET_SECONDS, type BucketRange } from '../buckets.ts';
import type { ChartPoint } from '../miner.ts';

/** What a worker, a miner or a pool did in one bucket. */
export interface Work {
  /** The sum over accepted shares. */
  difficulty: number;
  /** Hashes a second that a feed stated for workers of which there are no accepted shares. */
  reported: number;
  accepted: number;
  stale: number;
  invalid: number;
}

export interface Cell extends Work {
  /** The `updatedAt` of the stated hashrate, or 0. */
  reportedAt: number;
}

export function emptyCell(): Cell {
  return { difficulty: 0, reported: 0, accepted: 0, stale: 0, invalid: 0, reportedAt: 0 };
}

export function hashrateOf({ difficulty, reported }: Work, hashesPerDifficulty: number): number {
  // Taking a stated hashrate out of a sum again can leave a rounding error below zero.
  return (difficulty * hashesPerDifficulty) / BUCKET_SECONDS + Math.max(reported, 0);
}

export function pointOf(bucket: number, work: Work, hashesPerDifficulty: number): ChartPoint {
  return {
    timestamp: bucket * BUCKET_MS,
    hashrate: hashrateOf(work, hashesPerDifficulty),
    shares: work.accepted,
    staleShares: work.stale,
    invalidShares: work.invalid,
  };
}

/** Gives a point of no work to each bucket of the range that has none. */
export function fillIdle({ from, to }: BucketRange, points: ChartPoint[]): ChartPoint[] {
  for (let bucket = from; bucket < to; bucket++) points[bucket - from] ??= pointOf(bucket, emptyCell(), 0);
  return points;
}
