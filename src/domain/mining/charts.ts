import { SECOND } from '../clock.ts';
import { refuse } from '../errors.ts';
import {
  BUCKET_MS,
  BUCKETS_A_DAY,
  type BucketRange,
  bucketOf,
  KEPT_BUCKETS,
  lastDayAndOpen,
  lastFinished,
} from './buckets.ts';
import type { ChartPoint } from './miner.ts';

const BUCKETS_IN_3_HOURS = 18;

export interface ChartRequest {
  readonly last?: number | null | undefined;
  readonly from?: number | null | undefined;
  readonly to?: number | null | undefined;
}

/** The finished buckets that start from `from` and before `to`, cut to the `last` of them. With neither bound, a day. */
export function chartRange(now: number, { last, from, to }: ChartRequest): BucketRange {
  const count = last ?? (typeof from === 'number' ? KEPT_BUCKETS : BUCKETS_A_DAY);
  if (count < 0 || count > KEPT_BUCKETS) {
    refuse('INVALID_INPUT', `\`last\` must be from 0 to ${KEPT_BUCKETS}, but is ${count}.`, { field: 'last' });
  }
  if ((from ?? -Infinity) > (to ?? Infinity))
    refuse('INVALID_INPUT', '`from` must not be after `to`.', { field: 'from' });
  const kept = lastFinished(now, KEPT_BUCKETS);
  const end = Math.min(kept.to, Math.ceil((to ?? now) / BUCKET_MS));
  return { from: Math.min(end, Math.max(kept.from, end - count, Math.ceil((from ?? 0) / BUCKET_MS))), to: end };
}

/** The last 24 hours in a few figures. Counts include the open bucket, and are null where the source has none. */
export interface DaySummary {
  readonly currentHashrate: number;
  readonly hashrate3h: number;
  readonly hashrate24h: number;
  readonly acceptedShares: number | null;
  readonly staleShares: number | null;
  readonly invalidShares: number | null;
}

/** A shorter time would turn one early share into an absurd rate. */
const MIN_OPEN_MS = 60 * SECOND;

/** Summarizes what `charts` answers. */
export async function summarizeDays(
  now: number,
  charts: (range: BucketRange) => Promise<ChartPoint[][]>,
): Promise<DaySummary[]> {
  const openMs = Math.max(MIN_OPEN_MS, now - bucketOf(now) * BUCKET_MS);
  return (await charts(lastDayAndOpen(now))).map((points) => {
    const meanOfLast = (count: number): number =>
      points.slice(-count - 1, -1).reduce((sum, point) => sum + point.hashrate, 0) / count;
    const sumOf = (key: 'shares' | 'staleShares' | 'invalidShares'): number | null =>
      points.every((point) => point[key] === null) ? null : points.reduce((sum, point) => sum + (point[key] ?? 0), 0);
    return {
      currentHashrate: ((points.at(-1)?.hashrate ?? 0) * BUCKET_MS) / openMs,
      hashrate3h: meanOfLast(BUCKETS_IN_3_HOURS),
      hashrate24h: meanOfLast(BUCKETS_A_DAY),
      acceptedShares: sumOf('shares'),
      staleShares: sumOf('staleShares'),
      invalidShares: sumOf('invalidShares'),
    };
  });
}
