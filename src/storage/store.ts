import { type Compilable, type Expression, type Kysely, type RawBuilder, type SqlBool, sql } from 'kysely';
import type { ChangeNotices, TopicTable } from './change-notices.ts';
import type { Engine, EngineName } from './engine.ts';
import type { Topic } from './topic.ts';

/** Stands for an argument of a prepared query. */
export type Slot<Value> = RawBuilder<Value>;
export type Slots<Values extends unknown[]> = { [Index in keyof Values]: Slot<Values[Index]> };

class ArgumentAt {
  readonly index: number;

  constructor(index: number) {
    this.index = index;
  }
}

export interface Transaction<Tables> {
  readonly db: Kysely<Tables>;
  /** Tells caches and subscriptions, here and in other processes, once this transaction commits. */
  changed(topic: Topic): void;
  /** Take this before a read that decides a write: PostgreSQL runs transactions side by side. */
  lock(name: string): Promise<void>;
}

/** One service's tables, in either engine. */
export class Store<Tables> {
  readonly engine: EngineName;
  /** For reading. */
  readonly db: Kysely<Tables>;
  readonly #service: string;
  readonly #engine: Engine<Tables>;
  readonly #notices: ChangeNotices;

  constructor(service: string, engine: Engine<Tables>, notices: ChangeNotices) {
    this.engine = engine.name;
    this.db = engine.db;
    this.#service = service;
    this.#engine = engine;
    this.#notices = notices;
  }

  /** Declares a topic. With an interval, its version advances at most that often. */
  topic(name: string, { minIntervalMs = 0 } = {}): Topic {
    return this.#notices.topic(`${this.#service}.${name}`, minIntervalMs);
  }

  /**
   * Runs `work` in a transaction. Keep it to about 50 ms, and use only `tx.db` inside:
   * another read or write of a store would wait for a connection while holding one.
   */
  async write<Result>(work: (tx: Transaction<Tables>) => Promise<Result>): Promise<Result> {
    const topics = new Set<Topic>();
    const { result, announce } = await this.#engine.transact(async (db) => ({
      result: await work({
        db,
        changed: (topic) => void topics.add(topic),
        lock: (name) => this.#engine.lock(db, `${this.#service}.${name}`),
      }),
      announce: await this.#notices.record(db as Kysely<unknown> as Kysely<TopicTable>, topics),
    }));
    announce();
    return result;
  }

  /**
   * Builds a read once, for queries on a request's path, where building costs more than running.
   *
   *     const byName = store.prepare((name: Slot<string>) => store.db.selectFrom('t').selectAll().where('name', '=', name));
   *     await byName('Adobe');
   */
  prepare<Values extends unknown[], Row>(
    build: (...slots: Slots<Values>) => Compilable<Row>,
    slotCount = build.length,
  ): (...values: Values) => Promise<Row[]> {
    const slots = Array.from({ length: slotCount }, (_, index) => sql.val(new ArgumentAt(index)));
    const query = build(...(slots as Slots<Values>)).compile();
    const run = this.#engine.prepare(query);
    return (...values) => run(query.parameters.map((part) => (part instanceof ArgumentAt ? values[part.index] : part)));
  }

  /** `column in (…)` for a list of strings or numbers, as one parameter whatever its length. */
  oneOf<Value extends string | number>(
    column: string,
    list: readonly Value[] | Slot<readonly Value[]>,
  ): Expression<SqlBool> {
    return this.engine === 'sqlite'
      ? sql`${sql.ref(column)} in (select value from json_each(${list}))`
      : sql`${sql.ref(column)} = any(${list})`;
  }
}
