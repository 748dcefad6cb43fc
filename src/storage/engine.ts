import type { CompiledQuery, Kysely } from 'kysely';

export type EngineName = 'sqlite' | 'postgres';

/** What differs between SQLite and PostgreSQL. Everything above this is written once. */
export interface Engine<Tables> {
  readonly name: EngineName;
  /** Sees committed data only. */
  readonly db: Kysely<Tables>;
  /** Commits if `work` resolves and rolls back if it rejects. */
  transact<Result>(work: (tx: Kysely<Tables>) => Promise<Result>): Promise<Result>;
  /** Keeps other transactions that name the same lock waiting until `tx` ends. */
  lock(tx: Kysely<Tables>, name: string): Promise<void>;
  prepare<Row>(query: CompiledQuery<Row>): (parameters: unknown[]) => Promise<Row[]>;
}

/** The place where all services keep their tables. */
export interface Database {
  engineFor<Tables>(service: string): Promise<Engine<Tables>>;
  /** Lends `work` a view of each service as of one moment. For a process that does nothing else meanwhile. */
  withSnapshot(work: (viewOf: (engineDb: Kysely<unknown>) => Kysely<unknown>) => Promise<void>): Promise<void>;
  /** What `error` says went wrong, unless it is a fault in our own code. */
  troubleIn(error: unknown): 'outage' | 'unstorable value' | undefined;
  close(): Promise<void>;
}
