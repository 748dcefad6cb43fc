import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import BetterSqlite3 from 'better-sqlite3';
import type { Database, Engine } from './engine.ts';
import { queryBuilderOn, UnstorableText } from './sqlite-connection.ts';
import { preparedReads } from './sqlite-reads.ts';

const LOCK_PATIENCE_MS = 15_000;
/** After holding the lock for this long, a writer leaves a gap that a waiting process cannot miss. */
const TURN_MS = 25;
const GAP_MS = 3;
const MAPPED_BYTES = 2 ** 30;

function hasCode(error: unknown, pattern: RegExp): boolean {
  return error instanceof BetterSqlite3.SqliteError && pattern.test(error.code);
}

/** SQLite's own busy timeout sleeps on the calling thread, which would freeze every service. */
async function whenUnlocked<Result>(attempt: () => Result): Promise<Result> {
  const deadline = performance.now() + LOCK_PATIENCE_MS;
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      if (!hasCode(error, /^SQLITE_BUSY/) || performance.now() > deadline) throw error;
      await sleep(1);
    }
  }
}

function oneTransactionAtATime<Tables>(writer: BetterSqlite3.Database): Engine<Tables>['transact'] {
  const tx = queryBuilderOn<Tables>(writer);
  let queue: Promise<unknown> = Promise.resolve();
  let heldMs = 0;

  const transact: Engine<Tables>['transact'] = async (work) => {
    if (heldMs > TURN_MS) {
      heldMs = 0;
      await sleep(GAP_MS);
    }
    await whenUnlocked(() => writer.exec('begin immediate'));
    const began = performance.now();
    try {
      const result = await work(tx);
      writer.exec('commit');
      return result;
    } finally {
      if (writer.inTransaction) writer.exec('rollback');
      heldMs += performance.now() - began;
    }
  };

  return (work) => {
    const turn = queue.then(() => transact(work));
    queue = turn.catch(() => undefined);
    return turn;
  };
}

/** One file per service in `folder`, so that a long import into one never blocks another. */
export async function openSqlite(folder: string, mapsFiles: boolean): Promise<Database> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const files: BetterSqlite3.Database[] = [];
  const stores: Record<'reader' | 'writer', BetterSqlite3.Database>[] = [];

  async function connect(service: string, pragmas: string[]): Promise<BetterSqlite3.Database> {
    const file = new BetterSqlite3(join(folder, `${service}.sqlite`), { timeout: 0 });
    files.unshift(file);
    for (const pragma of pragmas) await whenUnlocked(() => file.pragma(pragma));
    return file;
  }

  return {
    async engineFor<Tables>(service: string): Promise<Engine<Tables>> {
      const writer = await connect(service, [
        'journal_mode = wal',
        'synchronous = full',
        'foreign_keys = on',
        // Each statement that writes several rows keeps an undo log, which would otherwise go to a file.
        'temp_store = memory',
        `journal_size_limit = ${64 * 2 ** 20}`,
      ]);
      // A connection of its own, so that a read never sees a transaction that is still open.
      const reader = await connect(service, ['query_only = on', `mmap_size = ${mapsFiles ? MAPPED_BYTES : 0}`]);
      stores.push({ reader, writer });
      return {
        name: 'sqlite',
        db: queryBuilderOn(reader),
        transact: oneTransactionAtATime(writer),
        // Every transaction already holds the file's only write lock.
        lock: () => Promise.resolve(),
        prepare: preparedReads(reader),
      };
    },
    async withSnapshot(work) {
      // A transaction's view is fixed by its first read. With every write lock held, all views are of one moment.
      for (const { writer } of stores) await whenUnlocked(() => writer.exec('begin immediate'));
      for (const { reader } of stores) reader.exec('begin; select count(*) from sqlite_schema');
      for (const { writer } of stores) writer.exec('rollback');
      try {
        await work((db) => db);
      } finally {
        for (const { reader } of stores) reader.exec('rollback');
      }
    },
    troubleIn(error) {
      if (error instanceof UnstorableText) return 'unstorable value';
      return hasCode(error, /^SQLITE_(BUSY|FULL|IOERR|CANTOPEN|READONLY)/) ? 'outage' : undefined;
    },
    async close() {
      for (const file of files) file.close();
    },
  };
}
