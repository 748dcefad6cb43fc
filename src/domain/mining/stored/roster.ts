import { bucketOf, KEPT_BUCKETS } from '../buckets.ts';
import type { Scheme } from '../pool.ts';

/** A worker in its miner's row. */
export interface RosterEntry {
  readonly name: string;
  readonly scheme: Scheme;
  /** The newest in which it has any work. */
  lastBucket: number;
  lastShareAt: number | null;
  software: string | null;
  ip: string | null;
}

/** By slot. The total's slot is null, and so is one that is free. */
export type Roster = (RosterEntry | null)[];

/** Without the names of its fields, an entry is half as long. */
type Written = [string, Scheme, number, number | null, string | null, string | null];

/** A worker is forgotten once all its work is too old to show, and then another may have its slot. */
export function readRoster(text: string, now: number): Roster {
  const oldest = bucketOf(now) - KEPT_BUCKETS;
  return (JSON.parse(text) as (Written | null)[]).map((written) => {
    if (!written) return null;
    const [name, scheme, lastBucket, lastShareAt, software, ip] = written;
    return lastBucket >= oldest ? { name, scheme, lastBucket, lastShareAt, software, ip } : null;
  });
}

export function writeRoster(roster: Roster): string {
  const written = roster.map(
    (entry): Written | null =>
      entry && [entry.name, entry.scheme, entry.lastBucket, entry.lastShareAt, entry.software, entry.ip],
  );
  return JSON.stringify(written);
}
