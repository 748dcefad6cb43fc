import { type Expression, sql } from 'kysely';
import { HOUR } from '../../domain/clock.ts';
import { createdIn, type Mark, type Snapshot } from './database.ts';

const ROWS_A_STEP = 20_000;
/** A transaction takes its ids as it goes, so its rows can appear below ids that were read long before it commits. */
const LONGEST_TRANSACTION_MS = HOUR;

/** How far a table has been read: every row before `from`, and those before `until` that existed at `mark`. */
export interface Tail {
  readonly from: number;
  readonly until: number;
  readonly mark: Mark | null;
}

export const UNREAD: Tail = { from: 0, until: 0, mark: null };

export interface Stretch {
  /** Holds for the rows to read now. */
  readonly condition: Expression<boolean>;
  /** Where reading them leads. */
  readonly tail: Tail;
  readonly isLast: boolean;
}

/** The next unread rows of a table with ids, in all pools. */
export async function nextStretch(snapshot: Snapshot, name: string, tail: Tail, now: number): Promise<Stretch> {
  const table = sql.table(name);
  const { until, count } = await snapshot.row<{ until: number; count: number }>(sql`
    select coalesce(max(id) + 1, ${tail.until}) as until, count(*)
    from (select id from ${table} where id >= ${tail.until} order by id limit ${ROWS_A_STEP}) as unread`);
  const isOpen = sql`id >= ${tail.from} and id < ${until}`;
  const { from } = await snapshot.row<{ from: number }>(sql`
    select coalesce(max(id) + 1, ${tail.from}) as "from"
    from ${table} where ${isOpen} and ${createdIn(0, now - LONGEST_TRANSACTION_MS)}`);
  return {
    condition: sql`${isOpen} and (id >= ${tail.until} or ${snapshot.writtenSince(tail.mark, true)})`,
    tail: { from, until, mark: snapshot.mark },
    isLast: count < ROWS_A_STEP,
  };
}
