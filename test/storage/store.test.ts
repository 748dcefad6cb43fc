import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { readSettings } from '../../src/server/settings.ts';
import { openStorage } from '../../src/storage/storage.ts';
import { int64, serialKey } from '../../src/storage/table.ts';
import { installForTest, POSTGRES_URL } from '../support/installation.ts';

const createTally = async (createTable, db) => {
  await createTable('tally', { count: int64 }, { key: ['count'] });
  await db.insertInto('tally').values({ count: 0 }).execute();
};
const addNote = (_, db) => db.schema.alterTable('tally').addColumn('note', 'text').execute();

/** Each call of the returned function stands for another process on one installation. */
async function processes() {
  const installation = await installForTest();
  return async (migrations = [createTally]) => {
    const storage = await openStorage(readSettings(installation.env));
    onTestFinished(storage.close);
    return { storage, store: await storage.open('test', migrations) };
  };
}

const rowsOf = (store) => store.db.selectFrom('tally').selectAll().execute();

test('processes that start together migrate once, and a later release adds only its own steps', async () => {
  const start = await processes();
  await Promise.all([start(), start(), start()]);
  expect(await rowsOf((await start([createTally, addNote])).store)).toEqual([{ count: 0, note: null }]);
});

test('a store that a newer release wrote is refused', async () => {
  const start = await processes();
  await start([createTally, addNote]);
  await expect(start()).rejects.toThrow('The test store has format 2, but this release reads up to format 1.');
});

test('a migration that fails leaves the store as it was', async () => {
  const start = await processes();
  await start();
  await expect(start([createTally, addNote, () => Promise.reject(new Error('broken'))])).rejects.toThrow('broken');
  expect(await rowsOf((await start()).store)).toEqual([{ count: 0 }]);
});

test.each([
  ['is there already', (createTable) => createTable('tally', { id: serialKey }), /"tally" already exists/],
  ['has no key for a backup to page by', (createTable) => createTable('heap', { count: int64 }), 'heap needs a key'],
])('a migration fails on a table that %s', async (_, step, message) => {
  const start = await processes();
  await expect(start([createTally, step])).rejects.toThrow(message);
});

test('writers that hold a lock take turns across processes, without stopping the event loop', async () => {
  const start = await processes();
  const stores = [(await start()).store, (await start()).store];
  const increment = (store) =>
    store.write(async (tx) => {
      await tx.lock('tally');
      const [{ count }] = await rowsOf(tx);
      await sleep(2);
      await tx.db
        .updateTable('tally')
        .set({ count: count + 1 })
        .execute();
    });
  await Promise.all(Array.from({ length: 20 }, (_, index) => increment(stores[index % 2])));
  expect(await rowsOf(stores[0])).toEqual([{ count: 20 }]);
});

test('a write is unseen until it commits, and one that fails changes nothing', async () => {
  const { storage, store } = await (await processes())();
  const topic = store.topic('tally');
  await storage.poll();
  const { version } = topic;
  const write = store.write(async (tx) => {
    await tx.db.updateTable('tally').set({ count: 1 }).execute();
    tx.changed(topic);
    throw new Error(JSON.stringify(await rowsOf(store)));
  });
  await expect(write).rejects.toThrow('[{"count":0}]');
  await storage.poll();
  expect([await rowsOf(store), topic.version]).toEqual([[{ count: 0 }], version]);
});

test('while change notices cannot be read, everything counts as changed', async () => {
  const { storage, store } = await (await processes())();
  const topic = store.topic('tally');
  await storage.poll();
  const { version } = topic;
  await store.write(({ db }) => sql`drop table store_topics`.execute(db));
  await expect.poll(() => topic.version, { timeout: 5000 }).toBeGreaterThan(version + 1);
});

test('a topic with an interval gathers changes, and never drops the last', async () => {
  const { store } = await (await processes())();
  const topic = store.topic('figures', { minIntervalMs: 500 });
  for (let change = 0; change < 10; change++) topic.advance();
  expect(topic.version).toBe(1);
  await expect.poll(() => topic.version, { timeout: 5000 }).toBe(2);
});

test('neither engine stores a NUL character, so that a store can always move to the other', async () => {
  const { storage, store } = await (await processes())();
  const write = store.write(({ db }) => sql`insert into store_topics values (${'a\0b'}, 1)`.execute(db));
  expect(await write.catch(storage.troubleIn)).toBe('unstorable value');
});

if (POSTGRES_URL) {
  test('PostgreSQL plans no parallel workers, however cheap they seem', async () => {
    const { store } = await (await processes())();
    const plan = await store.write(async ({ db }) => {
      await sql`set local parallel_setup_cost = 0; set local min_parallel_table_scan_size = 0`.execute(db);
      return (await sql`explain select count(*) from tally`.execute(db)).rows;
    });
    expect(JSON.stringify(plan)).toMatch(/^(?!.*Parallel).*Seq Scan/);
  });
}
