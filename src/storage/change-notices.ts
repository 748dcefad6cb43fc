import type { Kysely } from 'kysely';
import type { Engine } from './engine.ts';
import { Topic } from './topic.ts';

export interface TopicTable {
  store_topics: { topic: string; version: number };
}

const POLL_MS = 200;
const INTERRUPTED_AFTER_MS = 600;

/** Carries "this changed" between processes, through a counter per topic that commits with the change. */
export class ChangeNotices {
  readonly #topics = new Map<string, { topic: Topic; seen: number | undefined }>();
  readonly #readCounters: (parameters: unknown[]) => Promise<TopicTable['store_topics'][]>;
  readonly #timer = setInterval(() => this.#tick(), POLL_MS).unref();
  #pollStartedAt: number | undefined;

  constructor(engine: Engine<TopicTable>) {
    this.#readCounters = engine.prepare(engine.db.selectFrom('store_topics').selectAll().compile());
  }

  topic(name: string, minIntervalMs: number): Topic {
    const topic = new Topic(name, minIntervalMs);
    this.#topics.set(name, { topic, seen: undefined });
    return topic;
  }

  /** Counts the changes inside `tx`. Call the returned function once it has committed. */
  async record(tx: Kysely<TopicTable>, topics: Iterable<Topic>): Promise<() => void> {
    // One order for every writer, so that two of them cannot deadlock on these rows.
    const names = [...topics].map(({ name }) => name).sort();
    if (names.length === 0) return () => undefined;
    const counters = await tx
      .insertInto('store_topics')
      .values(names.map((topic) => ({ topic, version: 1 })))
      .onConflict((conflict) =>
        conflict.column('topic').doUpdateSet((row) => ({ version: row('store_topics.version', '+', 1) })),
      )
      .returningAll()
      .execute();
    return () => {
      for (const { topic, version } of counters) this.#observe(topic, version);
    };
  }

  /** Reads the counters, and advances each topic that another process has changed. */
  async poll(): Promise<void> {
    const counters = new Map((await this.#readCounters([])).map(({ topic, version }) => [topic, version]));
    for (const name of this.#topics.keys()) this.#observe(name, counters.get(name) ?? 0);
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #observe(name: string, counter: number): void {
    const entry = this.#topics.get(name);
    if (!entry || entry.seen === counter) return;
    entry.seen = counter;
    entry.topic.advance();
  }

  /** While notices cannot arrive, anything may have changed. */
  #assumeEverythingChanged(): void {
    for (const { topic } of this.#topics.values()) topic.advance();
  }

  #tick(): void {
    if (this.#pollStartedAt !== undefined) {
      if (performance.now() - this.#pollStartedAt > INTERRUPTED_AFTER_MS) this.#assumeEverythingChanged();
      return;
    }
    this.#pollStartedAt = performance.now();
    void this.poll()
      .catch(() => this.#assumeEverythingChanged())
      .finally(() => {
        this.#pollStartedAt = undefined;
      });
  }
}
