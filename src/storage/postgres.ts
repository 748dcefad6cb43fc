import { type CompiledQuery, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Database, Engine } from './engine.ts';

/**
 * SQLSTATEs for a lost connection, a read-only standby, a deadlock, exhausted resources, a timeout or a shutdown,
 * and a failing disk. Then the socket's own errors.
 */
const OUTAGE_CODE = /^(08|25006|40|53|55P03|57|58|E(CONN|PIPE|TIMEDOUT|(HOST|NET)UNREACH|NOTFOUND|AI_AGAIN))/;
/** The client library gives these no code. */
const OUTAGE_MESSAGE = /^(Connection terminated|timeout exceeded|Client has encountered a connection error)/;
/** A NUL character, a number out of range, or a key too long for an index. */
const UNSTORABLE_CODE = /^(22021|22P05|22003|54000)$/;

export function createPool(url: string, options: pg.PoolConfig = {}): pg.Pool {
  const types = new pg.TypeOverrides();
  // Counts and millisecond times are all below 2^53, and SQLite returns them as numbers too.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    // The system would wait two hours before asking whether a silent server is still there.
    keepAliveInitialDelayMillis: 10_000,
    ...options,
  });
  // A broken connection also fails the query that meets it; unheard, the event would end the process.
  const ignore = (): void => undefined;
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

/** One pool for all services. Their table names do not overlap. */
export function openPostgres(url: string): Database {
  // On a large table, a poor estimate has the planner start workers for a few rows, at fifty times the query's cost.
  const pool = createPool(url, { onConnect: (client) => client.query('set max_parallel_workers_per_gather = 0') });
  let statementCount = 0;

  return {
    async engineFor<Tables>(): Promise<Engine<Tables>> {
      const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
      return {
        name: 'postgres',
        db,
        transact: (work) => db.transaction().execute(work),
        async lock(tx, name) {
          await sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(tx);
        },
        prepare<Row>({ sql: text }: CompiledQuery<Row>) {
          const name = `statement_${statementCount++}`;
          return async (values: unknown[]) => (await pool.query({ name, text, values })).rows as Row[];
        },
      };
    },
    withSnapshot: (work) =>
      new Kysely<unknown>({ dialect: new PostgresDialect({ pool }) })
        .transaction()
        .setIsolationLevel('repeatable read')
        .execute((tx) => work(() => tx)),
    troubleIn(error) {
      const { code = '', message = '' } = error as Partial<pg.DatabaseError>;
      if (OUTAGE_CODE.test(code) || OUTAGE_MESSAGE.test(message)) return 'outage';
      return UNSTORABLE_CODE.test(code) ? 'unstorable value' : undefined;
    },
    close: () => pool.end(),
  };
}
