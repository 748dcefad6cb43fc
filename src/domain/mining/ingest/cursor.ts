import { upsert } from '../../../storage/upsert.ts';
import { refuse } from '../../errors.ts';
import type { Mining } from '../service.ts';
import type { MiningTransaction } from '../tables.ts';
import type { Replacements } from './applying.ts';
import type { EventBatch } from './batch.ts';
import { commitBatch } from './journal.ts';

function stored(db: MiningTransaction['db'], key: string): Promise<{ revision: number; state: string } | undefined> {
  return db.selectFrom('mining_cursors').select(['revision', 'state']).where('key', '=', key).executeTakeFirst();
}

/** How far a feed has read an outside system. It moves only together with the events that were read. */
export class Cursor<State> {
  state: State;
  readonly #mining: Mining;
  readonly #key: string;
  #revision: number;

  private constructor(mining: Mining, key: string, state: State, revision: number) {
    this.#mining = mining;
    this.#key = key;
    this.state = state;
    this.#revision = revision;
  }

  static async open<State>(mining: Mining, key: string, start: State): Promise<Cursor<State>> {
    const row = await stored(mining.store.db, key);
    return new Cursor(mining, key, row ? (JSON.parse(row.state) as State) : start, row?.revision ?? 0);
  }

  /** Refuses, and stores nothing, if another process has moved the cursor since this one read it. */
  async advance(batch: EventBatch, state: State): Promise<Replacements> {
    const key = this.#key;
    const counts = await commitBatch(this.#mining, batch, async ({ db }) => {
      if (((await stored(db, key))?.revision ?? 0) !== this.#revision) return false;
      const row = { key, revision: this.#revision + 1, state: JSON.stringify(state) };
      await upsert(db, 'mining_cursors', ['key'], [row]);
      return true;
    });
    if (!counts) refuse('CONFLICT', 'Another process is reading the same source.');
    this.#revision++;
    this.state = state;
    return counts;
  }
}
