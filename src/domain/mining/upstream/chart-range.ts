import type { Clock } from '../../clock.ts';
import { refuse } from '../../errors.ts';
import { BUCKET_MS, BUCKETS_A_DAY, type BucketRange, bucketOf, KEPT_DAYS } from '../buckets.ts';
import type { ChartPoint } from '../miner.ts';

/** How many days of chart reach back to the start of `range`. */
export function daysFor(clock: Clock, { from, to }: BucketRange): number {
  const open = bucketOf(clock.now());
  if (to > open) refuse('UNSUPPORTED', 'The mining upstream tells nothing of the open bucket or of rejected shares.');
  return Math.min(KEPT_DAYS, Math.ceil((open - from) / BUCKETS_A_DAY));
}

export function within({ from, to }: BucketRange, points: ChartPoint[]): ChartPoint[] {
  return points.filter(({ timestamp }) => timestamp >= from * BUCKET_MS && timestamp < to * BUCKET_MS);
}
