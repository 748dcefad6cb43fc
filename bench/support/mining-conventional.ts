import { join } from 'node:path';
import Database from 'better-sqlite3';
import type { Bench, Contender } from './bench.ts';
import { type MiningData, payoutsOf, SHARE_DIFFICULTY, shareCount, WORKERS } from './mining.ts';

/** A row for each record, clustered or covered by the index that reads it, with balances kept as columns. */
const TABLES = `
  pragma journal_mode = wal;
  create table miners (id integer primary key, coin text, address text, total text, confirmed text, threshold text, unique (coin, address));
  create table workers (id integer primary key, miner_id integer, name text, scheme text);
  create index workers_by_miner on workers (miner_id, name, scheme);
  create table points (worker_id integer, bucket integer, difficulty real, shares integer, primary key (worker_id, bucket)) without rowid;
  create table payouts (miner_id integer, time integer, txid text, amount text, status text, primary key (miner_id, time, txid)) without rowid;
`;

/** Builds the same data as a team would store it without Hexgate, and starts their server on it. */
export function startConventional(bench: Bench, { miners, buckets, now }: MiningData): Promise<Contender> {
  const file = join(bench.folder, 'conventional.sqlite');
  const db = new Database(file).exec(TABLES);
  const addMiner = db.prepare(`insert into miners values (?, ?, ?, '0.5', '0.5', '1')`);
  const addWorker = db.prepare(`insert into workers values (null, ?, ?, 'PPS')`);
  const addPoint = db.prepare('insert into points values (?, ?, ?, ?)');
  const addPayout = db.prepare('insert into payouts values (?, ?, ?, ?, ?)');
  db.transaction(() => {
    for (const miner of miners) {
      addMiner.run(miner.number, miner.coin, miner.address);
      for (const { time, txid, amount, status } of payoutsOf(miner, now))
        addPayout.run(miner.number, time * 1000, txid, amount, status);
      for (const [rig, name] of WORKERS.entries()) {
        const id = addWorker.run(miner.number, name).lastInsertRowid;
        for (const bucket of buckets) {
          const count = shareCount(miner, rig, bucket);
          addPoint.run(id, bucket, count * SHARE_DIFFICULTY, count);
        }
      }
    }
  })();
  db.close();
  return bench.startPeer('Conventional', 'mining-conventional', [file]);
}
