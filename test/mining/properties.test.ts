import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/domain/clock.ts';
import { fromUnits, parseAmount, toUnits } from '../../src/domain/mining/amount.ts';
import { PackedColumns, packColumns } from '../../src/domain/mining/stored/columns.ts';
import { gatewayForTest } from '../support/gateway.ts';
import { feedOf, payout, pool, reward, share, stillClock } from '../support/mining.ts';

test('an amount survives being written and read, with or without an exponent', () => {
  fc.assert(
    fc.property(fc.bigInt({ min: -(10n ** 50n), max: 10n ** 50n }), (units) => {
      const amount = fromUnits(units);
      expect([toUnits(amount), parseAmount(amount), parseAmount(`${units}e-18`)]).toEqual([units, amount, amount]);
    }),
  );
});

test('packed columns give back exactly their numbers, wherever the bytes lie', () => {
  const value = fc.oneof(
    fc.constant(0),
    fc.nat(300),
    fc.nat(),
    fc.float({ min: 0, noNaN: true }),
    fc.double({ min: 0, noNaN: true }),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(value, fc.nat(70_000), fc.constant(0))), fc.nat(8), (rows, shift) => {
      const columns = [0, 1, 2].map((index) => rows.map((row) => row[index]));
      const arrays = columns.map((column) => new Float64Array(column));
      const bytes = Buffer.concat([Buffer.alloc(shift), packColumns(arrays, rows.length)]).subarray(shift);
      const packed = new PackedColumns(bytes);
      const read = (column: number) => Array.from({ length: packed.rows }, (_, row) => packed.at(column, row));
      expect([0, 1, 2].map(read)).toEqual(columns);
    }),
  );
});

test('every figure equals a plain sum of the shares, however late they come and however time passes', {
  timeout: 60_000,
}, async () => {
  const gateway = await gatewayForTest({ clock: stillClock() });
  const { send } = await feedOf(gateway);
  const anyShare = fc.record({
    address: fc.constantFrom('ann', 'bo', 'cy'),
    worker: fc.nat(45).map(String),
    minutesAgo: fc.oneof(fc.nat(45), fc.nat(1500)),
    difficulty: fc.integer({ min: 1, max: 1e6 }),
  });
  const anyPost = fc.record({
    shares: fc.array(anyShare, { maxLength: 120, size: 'max' }),
    wait: fc.oneof(fc.nat(25), fc.nat(400)),
  });
  let run = 0;

  const agrees = fc.asyncProperty(fc.array(anyPost, { minLength: 3, maxLength: 8 }), async (posts) => {
    const coin = `c${run++}`;
    const all = [];
    for (const { shares, wait } of posts) {
      gateway.clock.advance(wait * MINUTE);
      const timed = shares.map(({ minutesAgo, ...rest }) =>
        share({ ...rest, coin, time: gateway.clock.now() / 1000 - 60 * minutesAgo }),
      );
      all.push(...timed);
      await send(pool({ coin }), timed);
    }
    gateway.clock.advance(MINUTE);

    const now = gateway.clock.now() / 1000;
    const chartOf = (shares) =>
      Array.from({ length: 144 }, (_, index) => ({
        hashrate: shares
          .filter(({ time }) => Math.floor(time / 600) === Math.floor(now / 600) - 144 + index)
          .reduce((sum, { difficulty }) => sum + difficulty, 0),
      }));
    const figuresOf = (shares) => ({
      chart: chartOf(shares),
      hashrate:
        chartOf(shares)
          .slice(-3)
          .reduce((sum, { hashrate }) => sum + hashrate, 0) / 3,
    });
    const distinct = (shares, keyOf) => [...new Set(shares.map(keyOf))].sort();
    const active = all.filter(({ time }) => time >= now - 1800);
    const topMiners = distinct(all, ({ address }) => address)
      .map((address) => {
        const own = all.filter((each) => each.address === address);
        const nodes = distinct(own, ({ worker }) => worker).map((name) => ({
          name,
          ...figuresOf(own.filter(({ worker }) => worker === name)),
        }));
        return { address, miner: { ...figuresOf(own), workers: { nodes } } };
      })
      .filter(({ miner }) => miner.hashrate > 0)
      .sort((a, b) => b.miner.hashrate - a.miner.hashrate);

    const figures = 'hashrate chart { hashrate }';
    const { pool: found } = await gateway.data(`{ pool(coin: "${coin}") { ${figures} minerCount workerCount
      topMiners { address miner { ${figures} workers(first: 50) { nodes { name ${figures} } } } } } }`);
    expect(found).toEqual({
      ...figuresOf(all),
      minerCount: distinct(active, ({ address }) => address).length,
      workerCount: distinct(active, ({ address, worker }) => `${address} ${worker}`).length,
      topMiners,
    });
  });
  await fc.assert(agrees, { numRuns: 12 });
});

test('earnings and payouts follow from the last word on each record, whichever miner and day it moves to', {
  timeout: 60_000,
}, async () => {
  const gateway = await gatewayForTest({ clock: stillClock() });
  const { send } = await feedOf(gateway);
  const anyRecord = fc.record({
    address: fc.constantFrom('ann', 'bo'),
    id: fc.nat(29).map((number) => `n${number}`),
    daysAgo: fc.nat(40),
    amount: fc.nat(1000),
    status: fc.constantFrom('FINISHED', 'FAILED'),
  });
  const anyPost = fc.record({ records: fc.array(anyRecord, { maxLength: 50, size: 'max' }), waitDays: fc.nat(12) });
  const sumOf = (records) => String(records.reduce((sum, { amount }) => sum + amount, 0));
  let run = 0;

  const agrees = fc.asyncProperty(fc.array(anyPost, { minLength: 3, maxLength: 5 }), async (posts) => {
    const coin = `c${run++}`;
    const [rewards, payouts] = [new Map(), new Map()];
    await send(pool({ coin }), payout({ coin, id: 'first', txid: 'first', time: 1.7e9, amount: 0 }));
    payouts.set('ann first', { address: 'ann', id: 'first', time: 1.7e9, amount: 0, status: 'FINISHED' });
    for (const { records, waitDays } of posts) {
      gateway.clock.advance(waitDays * DAY);
      const events = records.flatMap(({ daysAgo, status, ...record }) => {
        const timed = { ...record, coin, time: (gateway.clock.now() - daysAgo * DAY) / 1000 };
        rewards.set(record.id, timed);
        payouts.set(`${record.address} ${record.id}`, { ...timed, status });
        return [reward(timed), payout({ ...timed, status, txid: record.id })];
      });
      await send(pool({ coin }), events);
    }

    const ofAnn = (records) => [...records.values()].filter(({ address }) => address === 'ann');
    const earnedIn = (days) =>
      sumOf(ofAnn(rewards).filter(({ time }) => time * 1000 > gateway.clock.now() - days * DAY));
    const paid = ofAnn(payouts).sort((a, b) => b.time - a.time || (a.id < b.id ? 1 : -1));
    const query = `query ($after: String) { miner(coin: "${coin}", address: "ann") { earnings { paid week month }
      payouts(after: $after) { totalCount nodes { txid status } pageInfo { hasNextPage endCursor } } } }`;
    for (let start = 0, after = null; start < paid.length; start += 15) {
      const { miner } = await gateway.data(query, { after });
      expect(miner).toMatchObject({
        earnings: {
          paid: sumOf(paid.filter(({ status }) => status !== 'FAILED')),
          week: earnedIn(7),
          month: earnedIn(30),
        },
        payouts: {
          totalCount: paid.length,
          nodes: paid.slice(start, start + 15).map(({ id, status }) => ({ txid: id, status })),
          pageInfo: { hasNextPage: start + 15 < paid.length },
        },
      });
      after = miner.payouts.pageInfo.endCursor;
    }
  });
  await fc.assert(agrees, { numRuns: 12 });
});
