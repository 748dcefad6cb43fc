import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/domain/clock.ts';
import { gatewayForSuite, gatewayForTest } from '../support/gateway.ts';
import {
  block,
  feedOf,
  hashrate,
  lines,
  minutesAgo,
  payout,
  pool,
  reward,
  share,
  stillClock,
} from '../support/mining.ts';
import { keyFor, signedInUser } from '../support/users.ts';

const minerOf = async (gateway, address: string, selection: string) =>
  (await gateway.data(`{ miner(coin: "etc", address: "${address}") { ${selection} } }`)).miner;

describe('posting events', () => {
  const gateway = gatewayForSuite({ clock: stillClock() });

  test('needs a feed key', async () => {
    const { post } = await feedOf(gateway);
    const plain = await keyFor(gateway, await signedInUser(gateway));
    expect((await post(lines([pool()]), { 'x-api-key': '' })).status).toBe(401);
    expect((await post(lines([pool()]), { 'x-api-key': plain })).status).toBe(403);
    expect((await gateway.get('/feeds/mining/thresholds')).status).toBe(401);
  });

  test.each([
    [{ type: 'shares' }, 'type'],
    [share({ Count: 5, address: 'new' }), 'count'],
    [pool({ hashesPerDifficulty: undefined, hashes_per_difficulty: 1 }), 'hashesPerDifficulty'],
    [share({ difficulty: -1 }), 'difficulty'],
    [share({ difficulty: '1,5' }), 'difficulty'],
    [share({ count: 1.5 }), 'count'],
    [share({ time: minutesAgo(1) * 1000 }), 'time'],
    [share({ time: '2026-03-10T12:00:00' }), 'time'],
    [share({ time: '2026-02-30T12:00:00Z' }), 'time'],
    [share({ time: minutesAgo(-61) }), 'time'],
    [share({ worker: 'a\0' }), 'worker'],
    [share({ address: {} }), 'address'],
    [share({ ip: '1.2.3.4:3333' }), 'ip'],
    [share({ coin: 'unheard' }), 'coin'],
    [reward({ amount: 0.1 + 0.2 }), 'amount'],
    [reward({ amount: '1e-19' }), 'amount'],
    [reward({ id: undefined }), 'id'],
    [payout({ amount: '-1' }), 'amount'],
    [block({ height: 2 ** 60 }), 'height'],
    [block({ status: undefined }), 'status'],
    [pool({ coin: 'graphql' }), 'coin'],
    [pool({ fee: 2 }), 'fee'],
    [pool({ minpay: 'x' }), 'minpay'],
    [pool({ defpay: '0' }), 'defpay'],
    [pool({ servers: [{ host: 'a' }] }), 'servers.0.port'],
  ])('refuses the whole post for %j, naming %s', async (bad, field) => {
    const { post } = await feedOf(gateway);
    expect(
      await post(`${lines([pool({ coin: 'kept' }), pool(), share({ address: 'kept' })])}\n${lines([bad])}`),
    ).toEqual({
      status: 400,
      body: { errors: { [field]: [expect.stringContaining(`Line 5, ${field}: `)] } },
    });
    expect(await gateway.data('{ pool(coin: "kept") { id } }')).toEqual({ pool: null });
  });

  test.each(['null', '[{"type":"share"}]', '{"type":"share"}{"type":"share"}'])('refuses the line %s', async (line) => {
    expect((await (await feedOf(gateway)).post(line)).body).toEqual({
      errors: { detail: ['Line 1: expected one whole JSON object on each line.'] },
    });
  });

  test('takes UTF-8, plain or gzipped, up to its limit when unpacked', async () => {
    const { post } = await feedOf(gateway);
    const body = lines([pool(), share({ address: 'packed', worker: 'é' })]);
    const gzipped = { 'content-encoding': 'gzip' };
    const refusal = { status: 400, body: { errors: { detail: [expect.stringContaining('32 MB of UTF-8')] } } };
    expect(await post(Buffer.from(body, 'latin1'))).toEqual(refusal);
    expect(await post(gzipSync(body.padEnd(2 ** 25 + 1)), gzipped)).toEqual(refusal);
    await post(gzipSync(body), gzipped);
    expect(await minerOf(gateway, 'packed', 'workers { nodes { name } }')).toEqual({
      workers: { nodes: [{ name: 'é' }] },
    });
  });

  test('takes a time in any of its usual spellings', async () => {
    const times = [
      minutesAgo(10),
      `${minutesAgo(10)}`,
      '2026-03-10T13:55:00+02:00',
      '2026-03-10 11:55:00.000+00',
      '2026-03-10t11:55:00z',
      '2026-03-10T06:55:00-0500',
    ];
    await (await feedOf(gateway)).send(
      pool(),
      times.map((time) => share({ address: 'times', time })),
    );
    expect(await minerOf(gateway, 'times', 'chart(last: 1) { shares }')).toEqual({ chart: [{ shares: 6 }] });
  });

  test('treats all spellings of a TON address as one miner', async () => {
    const raw = '0:83dfd552e63729b472fcbcc8c45ebcc6691702558b68ec7527e1ba403a0f31a8';
    const { detectAddress } = await gateway.data(
      `{ detectAddress(address: "${raw}") { bounceable { b64 } nonBounceable { b64url } } }`,
    );
    const spellings = [detectAddress.bounceable.b64, raw.toUpperCase(), detectAddress.nonBounceable.b64url];
    await (await feedOf(gateway)).send(
      pool(),
      spellings.map((address) => share({ address })),
    );
    expect(await minerOf(gateway, raw, 'address hashrate tonAddress { rawForm }')).toEqual({
      address: spellings[0],
      hashrate: 30,
      tonAddress: { rawForm: raw },
    });
  });

  test('lets a stated hashrate be replaced, until shares arrive', async () => {
    const { send } = await feedOf(gateway);
    const after = async (...events) => {
      await send(
        pool(),
        events.map((event) => ({ ...event, address: 'stated' })),
      );
      return (await gateway.get('/etc/api/v1/miner/chart/stated')).body.at(-1).hashrate;
    };
    expect(await after(hashrate(), hashrate({ hashrate: 70, updatedAt: minutesAgo(2) }))).toBe(70);
    expect(await after(hashrate({ hashrate: 10, updatedAt: minutesAgo(3) }))).toBe(70);
    expect(await after(hashrate({ hashrate: 50, scheme: 'solo' }))).toBe(50);
    expect(await after(share({ scheme: 'solo' }), hashrate({ scheme: 'solo' }))).toBe(30);
  });
});

describe('money', () => {
  const gateway = gatewayForSuite({ clock: stillClock() });
  const balanceAfter = async (address: string, ...events) => {
    await (await feedOf(gateway)).send(
      pool(),
      events.flat().map((event) => ({ ...event, address })),
    );
    const { balance } = await minerOf(gateway, address, 'balance { confirmed unconfirmed }');
    return [balance.confirmed, balance.unconfirmed];
  };

  test('is exact to 18 places', async () => {
    const amounts = ['12345678901234567890.000000000000000001', 0.1, 0.2, '-0.05', 1e-7];
    expect(
      await balanceAfter(
        'exact',
        amounts.map((amount, id) => reward({ id, amount })),
      ),
    ).toEqual(['12345678901234567890.250000100000000001', '0']);
  });

  test('follows the block of a reward, which may come later', async () => {
    expect(await balanceAfter('bo', reward({ id: 'tied', block: 'late' }))).toEqual(['0', '1']);
    expect(await balanceAfter('bo', block({ hash: 'late', status: 'confirmed' }))).toEqual(['1', '0']);
    expect(await balanceAfter('bo', block({ hash: 'late', status: 'pending' }))).toEqual(['1', '0']);
    expect(await balanceAfter('bo', block({ hash: 'late', status: 'pending', updatedAt: minutesAgo(2) }))).toEqual([
      '0',
      '1',
    ]);
    expect(await balanceAfter('bo', block({ hash: 'late', status: 'confirmed', updatedAt: minutesAgo(3) }))).toEqual([
      '0',
      '1',
    ]);
    expect(await balanceAfter('bo', block({ hash: 'late', status: 'orphaned' }))).toEqual(['0', '0']);
  });

  test('follows a block that a ledger numbers', async () => {
    const events = [block({ id: 41, status: 'confirmed' }), reward({ id: 41, block: 41 })];
    expect(await balanceAfter('numbered', events)).toEqual(['1', '0']);
  });

  test('settles a block with more rewards than one transaction takes', async () => {
    const rewards = Array.from({ length: 2100 }, (_, id) => reward({ id: `many ${id}`, block: 'big' }));
    expect(await balanceAfter('many', rewards)).toEqual(['0', '2100']);
    expect(await balanceAfter('many', block({ hash: 'big', status: 'confirmed' }))).toEqual(['2100', '0']);
  });

  test('returns a failed payout, and replaces a transaction under its id', async () => {
    expect(await balanceAfter('cy', reward({ id: 'cy', amount: 5 }), payout({ id: 'p', status: 'PENDING' }))).toEqual([
      '4',
      '0',
    ]);
    expect(await balanceAfter('cy', payout({ id: 'p', status: 'FAILED' }))).toEqual(['5', '0']);
    expect(await balanceAfter('cy', payout({ id: 'p', txid: 't2', amount: 2 }))).toEqual(['3', '0']);
    expect(await minerOf(gateway, 'cy', 'payouts { totalCount nodes { txid } }')).toEqual({
      payouts: { totalCount: 1, nodes: [{ txid: 't2' }] },
    });
  });

  test('lists the newest payouts after one is corrected to an earlier time', async () => {
    const payouts = Array.from({ length: 18 }, (_, n) => payout({ txid: `t${n}`, time: minutesAgo(n) }));
    await balanceAfter('di', payouts);
    await balanceAfter(
      'di',
      payout({ txid: 't0', time: minutesAgo(99) }),
      payout({ txid: 't1', time: minutesAgo(98) }),
    );
    const order = [...payouts.slice(2), payouts[1], payouts[0]].map(({ txid }) => ({ txid }));
    for (const first of [1, 15, 16, 18]) {
      expect(
        await minerOf(gateway, 'di', `payouts(first: ${first}) { pageInfo { hasNextPage } nodes { txid } }`),
      ).toEqual({
        payouts: { pageInfo: { hasNextPage: first < 18 }, nodes: order.slice(0, first) },
      });
    }
  });

  test('moves with a reward that is corrected to another miner', async () => {
    await balanceAfter('wrong', reward({ id: 'moved' }));
    expect(await balanceAfter('right', reward({ id: 'moved' }))).toEqual(['1', '0']);
    expect(await balanceAfter('wrong')).toEqual(['0', '0']);
  });
});

test('a retried post counts once for seven days, also when the retries race', async () => {
  const gateway = await gatewayForTest({ clock: stillClock() });
  const { post } = await feedOf(gateway);
  const retry = (events) => post(lines(events), { 'idempotency-key': 'batch 1' });
  const answers = await Promise.all([1, 2, 3].map(() => retry([pool(), share()])));
  expect(answers.map(({ body }) => body.repeated).sort()).toEqual([false, true, true]);
  expect(await minerOf(gateway, 'ann', 'hashrate')).toEqual({ hashrate: 10 });
  expect((await retry([pool()])).status).toBe(409);
  gateway.clock.advance(7 * DAY + 1);
  expect(await retry([pool()])).toEqual({ status: 200, body: { events: 1, expired: 0, repeated: false } });
});

test('the top list stays exact when more leaders fall back than it keeps', async () => {
  const gateway = await gatewayForTest({ clock: stillClock() });
  const { send } = await feedOf(gateway);
  const stated = (count: number, rateOf) =>
    Array.from({ length: count }, (_, n) => hashrate({ address: `m${n}`, hashrate: rateOf(n) }));
  await send(pool(), pool({ coin: 'etc2' }), hashrate({ coin: 'etc2', hashrate: 9000 }));
  await send(stated(400, (n) => 3000 - n));
  for (const count of [90, 180, 250]) await send(stated(count, () => 3));
  const { pool: found } = await gateway.data('{ pool(coin: "etc") { topMiners(first: 100) { address } } }');
  expect(found.topMiners).toEqual(Array.from({ length: 100 }, (_, n) => ({ address: `m${250 + n}` })));
});

test('the top list follows a change of hashesPerDifficulty at once', async () => {
  const gateway = await gatewayForTest({ clock: stillClock() });
  const { send } = await feedOf(gateway);
  const leader = async () =>
    (await gateway.data('{ pool(coin: "etc") { topMiners(first: 1) { address hashrate } } }')).pool.topMiners;
  await send(pool(), share({ difficulty: 30 }), hashrate({ address: 'bo', hashrate: 90 }));
  expect(await leader()).toEqual([{ address: 'bo', hashrate: 30 }]);
  await send(pool({ hashesPerDifficulty: 6000 }));
  expect(await leader()).toEqual([{ address: 'ann', hashrate: 100 }]);
  gateway.clock.advance(20 * MINUTE);
  expect(await leader()).toEqual([{ address: 'ann', hashrate: 100 }]);
});

test("a miner's IP address is erased once it has been idle for as long as work is kept", async () => {
  const gateway = await gatewayForTest({ clock: stillClock() });
  await (await feedOf(gateway)).send(pool(), share({ ip: '192.0.2.7' }));
  const rowsAfter = async (days: number) => {
    gateway.clock.advance(days * DAY);
    await gateway.runJobs();
    return JSON.stringify(await gateway.domain.mining.store.db.selectFrom('mining_miners').selectAll().execute());
  };
  expect(await rowsAfter(30)).toContain('192.0.2.7');
  expect(await rowsAfter(3)).not.toContain('192.0.2.7');
});

test('old work is deleted after 31 days, and money and daily prices stay', async () => {
  const gateway = await gatewayForTest({ clock: stillClock() });
  const { send, post } = await feedOf(gateway);
  await send(pool(), share({ software: 'Drill' }), share({ time: minutesAgo(600) }), reward(), {
    type: 'price',
    coin: 'etc',
    time: minutesAgo(1),
    price: 3,
  });
  await gateway.runJobs();
  expect(await minerOf(gateway, 'ann', 'summary { acceptedShares }')).toEqual({ summary: { acceptedShares: 2 } });

  gateway.clock.advance(32 * DAY);
  await gateway.runJobs();
  const tables = ['sheets', 'pool_buckets', 'software', 'leaders', 'activity', 'readings', 'rewards'];
  const rowsIn = async (table) =>
    (await gateway.domain.mining.store.db.selectFrom(`mining_${table}`).selectAll().execute()).length;
  expect(await Promise.all(tables.map(rowsIn))).toEqual([0, 0, 0, 0, 0, 1, 1]);
  expect((await post(lines([share()]))).body).toMatchObject({ expired: 1 });
  expect(await minerOf(gateway, 'ann', 'workers { totalCount } balance { total totalUsd }')).toEqual({
    workers: { totalCount: 0 },
    balance: { total: '1', totalUsd: 3 },
  });
});
