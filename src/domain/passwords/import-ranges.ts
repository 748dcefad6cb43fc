import { type Caller, requireAdmin } from '../caller.ts';
import { type ImportReport, refuseWrongKind } from '../import-report.ts';
import { HASH_NAMES, type HashType, PREFIX_COUNT, wholeSpan } from './hash.ts';
import type { RangeRows } from './hash-rows.ts';
import type { IncomingRange } from './range-store.ts';
import type { Passwords } from './service.ts';

export interface RangeSet {
  readonly ranges: Iterable<RangeRows> | AsyncIterable<RangeRows>;
  /** About how many there are. Hashing makes them all about as large as the first. */
  readonly expectedCount: number;
}

/** Tells the operator how many prefixes of `type` still have no answer. */
export async function noteMissing({ store }: Passwords, type: HashType, report: ImportReport): Promise<void> {
  const missing = await store.countMissing(wholeSpan(type));
  const [some, all] = [missing, PREFIX_COUNT].map((count) => count.toLocaleString('en'));
  if (missing > 0) report.notes.push(`${some} of the ${all} ${HASH_NAMES[type]} prefixes are missing.`);
}

/** Merges whole ranges, whose rows may be in any order. Each covers its own prefix as soon as it is stored. */
export async function importRanges(
  passwords: Passwords,
  caller: Caller,
  { ranges, expectedCount }: RangeSet,
  report: ImportReport,
): Promise<void> {
  requireAdmin(caller);
  const types = new Set<HashType>();
  async function* delivered(): AsyncGenerator<IncomingRange> {
    for await (const range of ranges) {
      if (types.size === 0) await passwords.store.requireRoomForWhole(range.type, expectedCount * range.rows.length);
      types.add(range.type);
      const rows = range.rows.sorted(Math.max);
      report.unchanged += range.rows.length - rows.length;
      yield { ...range, rows, delivery: { origin: null, etag: null, stale_at: null } };
    }
  }
  await passwords.store.merge(delivered(), report);
  if (types.size === 0) refuseWrongKind(report, 'a set of password ranges');
  for (const type of types) await noteMissing(passwords, type, report);
}
