import type { z } from 'zod';
import { refuse } from './errors.ts';
import { firstProblem } from './validate.ts';

const SKIPS_SHOWN = 10;

export interface Skip {
  /** Such as "line 12". */
  readonly place: string;
  /** Never quotes the line: it may hold a password. */
  readonly reason: string;
}

/** What an import did, counted as it goes. */
export class ImportReport {
  added = 0;
  changed = 0;
  unchanged = 0;
  skipped = 0;
  readonly firstSkips: Skip[] = [];
  /** Anything else that the operator should know, a sentence each. */
  readonly notes: string[] = [];

  skip(place: string, reason: string): void {
    if (this.skipped++ < SKIPS_SHOWN) this.firstSkips.push({ place, reason });
  }
}

/** One record of an operator's file, before the domain has checked it. */
export interface Entry<Value> {
  /** Where the record stands, for the report. */
  readonly place: string;
  readonly value: Value;
}

/** The items of a JSON array. */
export function entriesOf(values: readonly unknown[]): Entry<unknown>[] {
  return values.map((value, index) => ({ place: `entry ${index + 1}`, value }));
}

/** The entry in `shape`. One that does not fit is skipped in `report`. */
export function checked<Value>(
  shape: z.ZodType<Value>,
  { place, value }: Entry<unknown>,
  report: ImportReport,
): Entry<Value> | undefined {
  const { data, error } = shape.safeParse(value);
  if (error) report.skip(place, firstProblem(error));
  return error ? undefined : { place, value: data };
}

/** Refuses a file of which every record was skipped: it is of another kind than `expected`. */
export function refuseWrongKind(report: ImportReport, expected: string): never {
  const [first] = report.firstSkips;
  const evidence = first ? `${first.place}: ${first.reason}` : 'it has no records';
  return refuse('INVALID_INPUT', `This is not ${expected} (${evidence}). Nothing was changed.`);
}
