import { setMaxListeners } from 'node:events';
import { type Caller, requireAdmin } from '../caller.ts';
import { DomainError, refuse } from '../errors.ts';
import { ImportReport } from '../import-report.ts';
import { withRetries } from '../upstream/retry.ts';
import { formatPrefix, type Span } from './hash.ts';
import { noteMissing } from './import-ranges.ts';
import type { RangeServer } from './range-server.ts';
import type { IncomingRange } from './range-store.ts';
import type { Passwords } from './service.ts';

const CONCURRENT_CALLS = 32;
/** A kill loses at most this many fetched ranges, and those in flight. */
const RANGES_PER_WRITE = 64;
/** When this many prefixes fail with no success between them, the fault is the server's and not theirs. */
const FAILURES_BEFORE_STOP = 2 * CONCURRENT_CALLS;

export interface Mirroring {
  readonly server: RangeServer;
  readonly span: Span;
  readonly signal: AbortSignal;
  /** Hears of each prefix that is done with. */
  onPrefix(): void;
}

/** What is missing comes first, so that a run that was cut short goes on where it stopped. */
function missingFirst({ first, last }: Span, delivered: ReadonlySet<number>): number[] {
  const prefixes = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  return [...prefixes.filter((prefix) => !delivered.has(prefix)), ...delivered];
}

function refuseIncomplete(report: ImportReport, left: number): never {
  const [count, added] = [left, report.added].map((amount) => amount.toLocaleString('en'));
  const summary = `The sync is incomplete: ${count} of its prefixes did not arrive. ${added} hashes were added. Run it again to go on.`;
  const causes = report.firstSkips.map(({ place, reason }) => `  ${place}: ${reason}`);
  return refuse('UPSTREAM_FAILED', [summary, ...causes].join('\n'));
}

/** Merges a span of another server's ranges into the store. It refuses, at its end, unless all of them arrived. */
export async function mirrorRanges(passwords: Passwords, caller: Caller, mirroring: Mirroring): Promise<ImportReport> {
  requireAdmin(caller);
  const { store } = passwords;
  const { server, span, onPrefix } = mirroring;
  const { type } = span;
  const prefixes = missingFirst(span, await store.deliveredIn(span));
  const missing = await store.countMissing(span);

  const report = new ImportReport();
  const stop = new AbortController();
  const signal = AbortSignal.any([mirroring.signal, stop.signal]);
  setMaxListeners(CONCURRENT_CALLS, signal);
  const fetched: IncomingRange[] = [];
  let [arrived, failuresInARow] = [0, 0];

  /** First makes sure that the missing ranges will fit too, if they are of the size of these. */
  async function save(): Promise<void> {
    const ranges = fetched.splice(0).sort((a, b) => a.prefix - b.prefix);
    if (ranges.length === 0) return;
    const hashes = ranges.reduce((sum, { rows }) => sum + rows.length, 0);
    await store.requireRoomFor(hashes * (1 + Math.max(0, missing - arrived) / ranges.length));
    await store.merge(ranges, report);
  }

  async function mirror(prefix: number): Promise<void> {
    const name = { type, prefix };
    const last = await store.deliveryOf(name);
    try {
      const { rows, etag } = await withRetries(() => server.fetch(name, last), signal);
      if (rows) fetched.push({ ...name, rows, delivery: { origin: server.origin, etag, stale_at: null } });
      else report.unchanged += await store.sizeOf(name);
      arrived++;
      failuresInARow = 0;
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof DomainError)) throw error;
      report.skip(formatPrefix(prefix), error.message);
      if (++failuresInARow === FAILURES_BEFORE_STOP) stop.abort();
    }
  }

  const queue = prefixes.values();
  async function work(): Promise<void> {
    for (const prefix of queue) {
      if (signal.aborted) return;
      await mirror(prefix);
      if (fetched.length >= RANGES_PER_WRITE) await save();
      onPrefix();
    }
  }

  const faults: unknown[] = [];
  const stopOn = (fault: unknown): void => {
    faults.push(fault);
    stop.abort();
  };
  await Promise.all(Array.from({ length: CONCURRENT_CALLS }, () => work().catch(stopOn)));
  if (faults.length > 0) throw faults[0];
  await save();
  if (arrived < prefixes.length) refuseIncomplete(report, prefixes.length - arrived);
  await noteMissing(passwords, type, report);
  return report;
}
