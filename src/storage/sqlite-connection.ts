import type BetterSqlite3 from 'better-sqlite3';
import {
  type CompiledQuery,
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import { LRUCache } from 'lru-cache';

/** SQLite has no arrays, so a list travels as JSON; `Store.oneOf` unpacks it. */
export function toBindings(parameters: readonly unknown[]): unknown[] {
  return parameters.map((value) => (Array.isArray(value) ? JSON.stringify(value) : value));
}

/** SQLite would store a NUL character, and the store could then never move to PostgreSQL. */
export class UnstorableText extends Error {
  override readonly message = 'A value holds a NUL character.';
}

function hasNul(value: unknown): boolean {
  return typeof value === 'string' ? value.includes('\0') : Array.isArray(value) && value.some(hasNul);
}

/** Kysely's own driver prepares a statement on every call; this connection keeps them. */
function keepingStatements(file: BetterSqlite3.Database): DatabaseConnection {
  const statements = new LRUCache<string, BetterSqlite3.Statement>({
    max: 500,
    maxSize: 2 ** 20,
    sizeCalculation: (_, sql) => sql.length,
    memoMethod: (sql) => file.prepare(sql),
  });
  return {
    async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
      const statement = statements.memo(sql);
      if (!statement.readonly && hasNul(parameters)) throw new UnstorableText();
      const bindings = toBindings(parameters);
      return statement.reader
        ? { rows: statement.all(bindings) as Row[] }
        : { rows: [], numAffectedRows: BigInt(statement.run(bindings).changes) };
    },
    streamQuery() {
      throw new Error('An open cursor would hold the connection. Page by key instead.');
    },
  };
}

/** A query builder on one open file. Its owner begins and ends transactions. */
export function queryBuilderOn<Tables>(file: BetterSqlite3.Database): Kysely<Tables> {
  const connection = keepingStatements(file);
  const driver = Object.assign(new DummyDriver(), { acquireConnection: async () => connection });
  return new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
}
