import { type Expression, Kysely, PostgresDialect, type RawBuilder, sql } from 'kysely';
import { MINUTE } from '../../domain/clock.ts';
import { refuse } from '../../domain/errors.ts';
import { createPool } from '../../storage/postgres.ts';

/** Names a snapshot, so that a later one can tell which rows were written in between. */
export interface Mark {
  /** As `txid_current_snapshot` gives it. */
  readonly transactions: string;
  readonly nextTransaction: number;
  /** Changes when the database is restored from a dump, which renumbers its transactions. */
  readonly lineage: string;
}

/** A row's `created`, in milliseconds. Older schemas keep UTC without a zone, which this reads alike. */
export const CREATED = sql`floor(extract(epoch from created) * 1000)::bigint`;

export function createdIn(from: number, until: number): Expression<boolean> {
  return sql`created >= ${new Date(from).toISOString()} and created < ${new Date(until).toISOString()}`;
}

/** Miningcore's tables as they stood at one moment. */
export class Snapshot {
  readonly mark: Mark;
  readonly #db: Kysely<unknown>;

  constructor(db: Kysely<unknown>, mark: Mark) {
    this.#db = db;
    this.mark = mark;
  }

  async rows<Row>(query: RawBuilder<unknown>): Promise<Row[]> {
    return (await query.execute(this.#db)).rows as Row[];
  }

  /** For a query that always has one. */
  async row<Row>(query: RawBuilder<unknown>): Promise<Row> {
    return (await this.rows(query))[0] as Row;
  }

  /** Holds for the rows that were inserted or updated after `earlier`. Where that cannot be told, it is `otherwise`. */
  writtenSince(earlier: Mark | null, otherwise: boolean): Expression<boolean> {
    const { lineage, nextTransaction: next } = this.mark;
    if (earlier?.lineage !== lineage || earlier.nextTransaction > next) return sql.lit(otherwise);
    // A row holds only the low 32 bits of its transaction's number.
    const writer = sql`${next}::bigint - ((${next}::bigint - xmin::text::bigint) & 4294967295)`;
    return sql`not txid_visible_in_snapshot(${writer}, ${earlier.transactions}::txid_snapshot)`;
  }
}

export class MiningcoreDatabase {
  readonly #db: Kysely<unknown>;

  constructor(url: string) {
    if (!/^postgres(ql)?:\/\//.test(url)) refuse('INVALID_INPUT', '--from needs a URL that starts with postgres://.');
    const pool = createPool(url, { max: 1, application_name: 'hexgate', query_timeout: 5 * MINUTE });
    this.#db = new Kysely({ dialect: new PostgresDialect({ pool }) });
  }

  read<Result>(work: (snapshot: Snapshot) => Promise<Result>): Promise<Result> {
    const transaction = this.#db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only');
    return transaction.execute(async (db) => {
      const { rows } = await sql<Mark>`
        select txid_current_snapshot()::text as transactions,
          txid_snapshot_xmax(txid_current_snapshot()) as "nextTransaction",
          to_regclass('shares')::oid::text as lineage`.execute(db);
      const [mark] = rows;
      if (!mark?.lineage) refuse('INVALID_INPUT', "This is not Miningcore's database: it has no table of shares.");
      return work(new Snapshot(db, mark));
    });
  }

  async write(statement: RawBuilder<unknown>): Promise<void> {
    await statement.execute(this.#db);
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }
}
