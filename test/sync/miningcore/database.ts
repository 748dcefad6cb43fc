import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { MINUTE } from '../../../src/domain/clock.ts';
import { gatewayForTest } from '../../support/gateway.ts';
import { POSTGRES_URL, testClock } from '../../support/installation.ts';
import { miningcoreSchema } from './schema.ts';

/** The start of a bucket. Tests give times as minutes from it. */
export const START = Math.floor(Date.now() / (10 * MINUTE)) * 10 * MINUTE;
export const at = (minutes: number) => new Date(START + minutes * MINUTE).toISOString();

/** Writes as Miningcore does, to the pool `ltc1` unless a row says otherwise. */
function writerOn(client: pg.Client) {
  const query = async (text, ...values) => (await client.query(text, values)).rows;
  const insert = (table, fields) => {
    const row = { poolid: 'ltc1', ...fields };
    const slots = Object.keys(row).map((_, index) => `$${index + 1}`);
    return query(`insert into ${table} (${Object.keys(row)}) values (${slots})`, ...Object.values(row));
  };
  async function credit(minute, address, amount, usage = 'Reward for 12 shares for block 100') {
    await insert('balance_changes', { address, amount, usage, created: at(minute) });
    await query(
      `insert into balances values ('ltc1', $1, $2) on conflict (poolid, address) do update set amount = balances.amount + $2`,
      address,
      amount,
    );
  }
  return {
    query,
    insert,
    credit,
    share: (minute, difficulty, more = {}) =>
      insert('shares', {
        miner: 'ann',
        worker: 'rig',
        ipaddress: '::ffff:192.0.2.1',
        difficulty,
        created: at(minute),
        ...more,
      }),
    /** Without a transaction id, it is the payment of a fee, which Miningcore does not list. */
    async pay(minute, address, amount, txid?) {
      if (txid) await insert('payments', { address, amount, transactionconfirmationdata: txid, created: at(minute) });
      await credit(minute, address, `-${amount}`, 'Balance reset after payment');
    },
    /** One round of statistics, with the hashrate of each of Ann's workers. */
    async sample(minute, hashrates) {
      await insert('poolstats', { created: at(minute) });
      for (const [worker, hashrate] of Object.entries(hashrates)) {
        await insert('minerstats', { miner: 'ann', worker, hashrate, created: at(minute) });
      }
    },
  };
}

/** A database in Miningcore's shape, and a role that may only read it. It was started a day ago. */
export async function miningcoreForTest({ time = 'timestamptz' } = {}) {
  const name = `miningcore_${randomUUID().replaceAll('-', '')}`;
  const clients: pg.Client[] = [];
  async function connect(url = new URL(name, POSTGRES_URL).href) {
    const client = new pg.Client(url);
    clients.push(client);
    await client.connect();
    return writerOn(client);
  }
  const server = await connect(POSTGRES_URL);
  await server.query(`create database ${name}`);
  await server.query(`create role ${name} login password 'reader'`);
  await server.query(`alter role ${name} set timezone = 'Asia/Tokyo'`);
  onTestFinished(async () => {
    await Promise.all(clients.splice(1).map((client) => client.end()));
    await server.query(`drop database ${name} with (force)`);
    await server.query(`drop role ${name}`);
    await clients[0].end();
  });
  const writer = await connect();
  await writer.query(`${miningcoreSchema(time)} grant select on all tables in schema public to ${name}`);
  await writer.sample(-1440, {});
  const url = Object.assign(new URL(name, POSTGRES_URL), { username: name, password: 'reader' }).href;
  return { ...writer, url, role: name, connect };
}

/** At 600 hashes for each unit of difficulty, a bucket's hashrate is the sum of its shares. */
export const POOL = {
  type: 'pool',
  coin: 'ltc1',
  ticker: 'LTC',
  name: 'Litecoin',
  feeType: 'prop',
  fee: 0.01,
  minpay: '0.5',
  defpay: '0.5',
  maxpay: '100',
  hashesPerDifficulty: 600,
};

/** A gateway whose clock stands at `START`, beside a Miningcore. Without `pool`, it knows no pool. */
export async function followerForTest({ pool = POOL as object | null, time = 'timestamptz' } = {}) {
  const [gateway, core] = [await gatewayForTest({ clock: testClock(at(0)) }), await miningcoreForTest({ time })];
  if (pool) await gateway.run(['import', 'mining', '-'], JSON.stringify(pool));
  const command = (...options) => ['sync', 'miningcore', '--from', core.url, ...options];
  const read = async (path, coin = 'ltc1') => (await gateway.get(`/${coin}/api/v1/${path}`)).body;
  return {
    gateway,
    core,
    command,
    read,
    sync: (...options) => gateway.run(command(...options)),
    wait: (minutes) => gateway.clock.advance(minutes * MINUTE),
    /** The hashrates of a chart that are not 0, by the minute at which their bucket starts. */
    async chart(path = 'miner/chart/ann', coin = 'ltc1') {
      const points = (await read(path, coin)).filter(({ hashrate }) => hashrate > 0);
      return Object.fromEntries(points.map(({ timestamp, hashrate }) => [(timestamp - START) / MINUTE, hashrate]));
    },
  };
}
