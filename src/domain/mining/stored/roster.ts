import { bucketOf, KEPT_BUCKETS } from '../buckets.ts';
import type { Scheme } from '../pool.ts';

/** A worker in its miner's row. It is a tuple because every read of the miner parses it. */
export type RosterEntry = [
  name: string,
  scheme: Scheme,
  lastBucket: number,
  lastShareAt: number | null,
  software: string | null,
  ip: string | null,
];

/** By slot. The total's slot is null, and so is one that is free. */
export type Roster = (RosterEntry | null)[];

/** A worker is forgotten once all its work is too old to show, and then another may have its slot. */
export function readRoster(text: string, now: number): Roster {
  const oldest = bucketOf(now) - KEPT_BUCKETS;
  return (JSON.parse(text) as Roster).map((entry) => (entry && entry[2] >= oldest ? entry : null));
}
