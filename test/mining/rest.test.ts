import { beforeAll, describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/domain/clock.ts';
import { gatewayForSuite } from '../support/gateway.ts';
import { block, feedOf, minutesAgo, NOW, payout, pool, reward, share, stillClock } from '../support/mining.ts';

const gateway = gatewayForSuite({ clock: stillClock() });
const body = async (path: string) => {
  const answer = await gateway.get(path);
  expect(answer.status).toBe(200);
  return answer.body;
};
const servers = [{ host: 'eu.pool.example', port: 3333, region: 'eu' }];
const bucketStart = (bucketsAgo: number) => NOW - 5 * MINUTE - bucketsAgo * 10 * MINUTE;
const twenty = Array.from({ length: 20 }, (_, index) => index);

beforeAll(async () => {
  const feed = await feedOf(gateway);
  await feed.send(
    share({ worker: 'a', software: 'Drill', count: 3 }),
    share({ worker: 'a', software: 'Pick', scheme: 'SOLO', difficulty: 60, time: minutesAgo(20) }),
    share({ worker: 'a', result: 'stale' }),
    share({ worker: 'gone', difficulty: 500, time: minutesAgo(60) }),
    share({ address: '0xAbC', difficulty: 300, software: 'Drill' }),
    share({ address: 'left', difficulty: 9000, time: minutesAgo(40) }),
    pool({
      algo: 'Etchash',
      launchYear: 2016,
      commission: { 'PPS+': 0.02, solo: 0.005 },
      servers,
      blockTime: 13,
      blocksForMaturation: 120,
      operatorAddresses: ['0xabc'],
    }),
    pool({ coin: 'idle', feeType: 'PROP' }),
    twenty.map((n) =>
      block({
        hash: `b${n}`,
        height: n,
        time: minutesAgo(100 - n),
        worker: 'a',
        effort: 0.5,
        scheme: n < 2 ? 'solo' : undefined,
      }),
    ),
    twenty.map((n) => payout({ txid: `t${n}`, amount: '0.1', time: minutesAgo(100 - n) })),
    payout({ txid: '=1+1', status: 'failed', amount: '0.000000000000000001', time: minutesAgo(500) }),
    reward({ id: 'old', amount: '2', time: minutesAgo(10 * 24 * 60) }),
    reward({ id: 'new', amount: 0.5 }),
    reward({ id: 'waiting', amount: '0.25', block: 'b1' }),
    [1, 2, 3 * 24 * 60, 20 * 24 * 60, 200 * 24 * 60, 400 * 24 * 60].flatMap((minutes) => [
      { type: 'price', coin: 'etc', time: minutesAgo(minutes), price: minutes },
      {
        type: 'network',
        coin: 'etc',
        time: minutesAgo(minutes),
        hashrate: 2 ** 70,
        difficulty: 5,
        height: 1_000_000 - minutes,
      },
    ]),
  );
});

describe('pools', () => {
  test('the index has every pool and may be cached for three minutes', async () => {
    const response = await gateway.request('/api/v1/index');
    const common = { ticker: 'ETC', name: 'Classic', minpay: 0.1, directMining: false };
    expect(response.headers.get('cache-control')).toBe('public, max-age=180');
    expect(await response.json()).toEqual({
      etc: { ...common, algo: 'Etchash', hashrate: 150, workers: 3, commission: { 'PPS+': 0.02, SOLO: 0.005 } },
      idle: { ...common, algo: null, hashrate: 0, workers: 0, commission: { PROP: 0.01 } },
    });
  });

  test("a pool's info has its settings, its figures and the rate of its fee type", async () => {
    expect(await body('/ETC/API/v1/pool/info/')).toEqual({
      ticker: 'ETC',
      name: 'Classic',
      hashrate: 150,
      miners: 2,
      workers: 3,
      fee_type: 'pps+',
      fee: 0.01,
      minpay: 0.1,
      defpay: 2,
      maxpay: 100,
      commission: 0.02,
      modes: ['pps', 'solo'],
      nh_force_solo: false,
      blocks_for_maturation: 120,
      block_time: 13,
      height: 999_999,
      directMining: false,
      servers,
    });
  });

  test("a pool's chart has a point for each finished bucket of a day", async () => {
    const points = await body('/etc/api/v1/pool/hashrate');
    expect(points).toHaveLength(144);
    expect(points.slice(-4)).toEqual(
      [9000, 0, 60, 390].map((hashrate, index) => ({ timestamp: bucketStart(4 - index), hashrate })),
    );
  });

  test('the top lists leave out a miner who has left', async () => {
    expect(await body('/etc/api/v1/pool/topminers')).toEqual([
      { name: '0xAbC', hashrate: 100, workers: 1, is_operator: true },
      { name: 'ann', hashrate: 50, workers: 2, is_operator: false },
    ]);
    expect(await body('/etc/api/v1/pool/topsoftware')).toEqual([
      { name: 'Drill', share: 390 / 450 },
      { name: 'Pick', share: 60 / 450 },
    ]);
  });

  test('blocks come 15 to a page, newest first', async () => {
    const { count, results } = await body('/etc/api/v1/pool/blocks?page=2');
    expect([count, results.map(({ height }) => height)]).toEqual([20, [4, 3, 2, 1, 0]]);
    expect(results[0]).toEqual({ date: minutesAgo(96), height: 4, hash: 'b4', reward: 2.5, status: 'pending' });
    expect(await body('/etc/api/v1/pool/blocks?page=3')).toEqual({ count: 20, results: [] });
  });

  test('a coin has its facts, and readings that grow coarser with the range', async () => {
    expect(await body('/api/v1/coin/etc/info')).toEqual({ algo: 'Etchash', launch_year: 2016 });
    const prices = async (range) =>
      (await body(`/api/v1/coin/etc/price/chart?time_range=${range}`)).map(({ price }) => price);
    expect(await Promise.all(['day', 'week', 'month', 'year'].map(prices))).toEqual([
      [2, 1],
      [4320, 1],
      [28_800, 4320, 1],
      [288_000, 28_800, 4320, 1],
    ]);
    const network = await body('/api/v1/net/stats/etc');
    expect(Object.keys(network)).toEqual(['day', 'week', 'month', 'year']);
    expect(network.year.at(-1)).toEqual({ timestamp: NOW - MINUTE, net_hashrate: 2 ** 70, difficulty: 5 });
  });
});

describe('miners', () => {
  test("a worker's chart joins its schemes unless one is named", async () => {
    const tail = async (path) => (await body(`/etc/api/v1/miner/chart/${path}`)).slice(-2);
    const [older, newer] = [{ timestamp: bucketStart(2) }, { timestamp: bucketStart(1) }];
    expect(await tail('ann')).toEqual([
      { ...older, hashrate: 60 },
      { ...newer, hashrate: 90 },
    ]);
    expect(await tail('ann/a')).toEqual([
      { ...older, hashrate: 60, shares: 1 },
      { ...newer, hashrate: 90, shares: 3 },
    ]);
    expect(await tail('ann/a/pps+')).toEqual([
      { ...older, hashrate: 0, shares: 0 },
      { ...newer, hashrate: 90, shares: 3 },
    ]);
    expect(await body('/etc/api/v1/miner/chart/ann/a/solo?days=31')).toHaveLength(31 * 144);
  });

  test('only active workers are listed, one row for each name and scheme', async () => {
    expect(await body('/etc/api/v3/miner/workers/ann')).toEqual({
      count: 2,
      results: [
        { worker: 'a', scheme: 'pps', hashrate: 30, shares: 3, last_share: NOW - 10 * MINUTE },
        { worker: 'a', scheme: 'solo', hashrate: 20, shares: 1, last_share: NOW - 20 * MINUTE },
      ],
    });
  });

  test('the balance and the statistics follow from rewards and payouts', async () => {
    expect(await body('/etc/api/v1/miner/balance/ann')).toEqual({
      total: 0.75,
      threshold: 2,
      reached_pct: 25,
      unconfirmed: 0.25,
      confirmed: 0.5,
    });
    expect(await body('/etc/api/v1/miner/payouts/ann/stats')).toEqual({
      paid: 2,
      unpaid: 0.5,
      reward: { week: 0.75, month: 2.75 },
    });
    const days = await body('/etc/api/v1/miner/reward-chart/ann');
    const today = Date.parse('2026-03-10') / 1000;
    expect(days).toHaveLength(31);
    expect(days.filter((day) => day.reward > 0)).toEqual([
      { date: today - (10 * DAY) / 1000, reward: 2 },
      { date: today, reward: 0.75 },
    ]);
  });

  test('payouts and blocks are paged, and blocks filtered by scheme', async () => {
    const { count, results } = await body('/etc/api/v1/miner/payouts/ann');
    expect([count, results.length, results[0]]).toEqual([
      21,
      15,
      { date: minutesAgo(81), received: 0.1, txid: 't19', status: 'FINISHED' },
    ]);
    expect(await body('/etc/api/v1/miner/blocks/ann?scheme=solo')).toEqual({
      count: 2,
      results: [1, 0].map((n) => ({
        date: minutesAgo(100 - n),
        height: n,
        hash: `b${n}`,
        reward: 2.5,
        status: 'pending',
        worker: 'a',
        scheme: 'solo',
        miner_effort: 0.5,
      })),
    });
    expect((await body('/etc/api/v1/miner/blocks/ann?Scheme=PPS+&page=2')).results).toHaveLength(3);
  });

  test('the CSV has every payout with its exact amount, and no formula', async () => {
    const response = await gateway.request('/etc/api/v1/miner/payouts/ann/csv');
    const rows = (await response.text()).trimEnd().split('\n');
    expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
    expect([rows.length, rows[0], rows[1], rows.at(-1)]).toEqual([
      22,
      'date,tx_id,address,amount',
      `${minutesAgo(81)},t19,ann,0.1`,
      `${minutesAgo(500)},'=1+1,ann,0.000000000000000001`,
    ]);
  });

  test('a 0x address matches in any case, and any other exactly', async () => {
    expect((await body('/etc/api/v3/miner/workers/0XABC')).count).toBe(1);
    expect((await body('/etc/api/v3/miner/workers/ANN')).count).toBe(0);
  });

  test.each([
    ['chart/no%00body', []],
    ['chart/ann/nothing', []],
    ['balance/nobody', { total: 0, threshold: 2, reached_pct: 0, unconfirmed: 0, confirmed: 0 }],
    ['payouts/nobody', { count: 0, results: [] }],
    ['payouts/nobody/stats', { paid: 0, unpaid: 0, reward: { week: 0, month: 0 } }],
    ['payouts/nobody/csv', 'date,tx_id,address,amount\n'],
    ['blocks/nobody', { count: 0, results: [] }],
    ['settings/nobody', { threshold: '2' }],
  ])('%s is empty for an unknown miner', async (path, expected) => {
    expect(await body(`/etc/api/v1/miner/${path}`)).toEqual(expected);
  });
});

test.each([
  ['/nope/api/v1/pool/info', 404, 'coin', 'No pool mines that coin.'],
  ['/api/v1/net/stats/n%00', 404, 'coin', 'No pool mines that coin.'],
  ['/etc/api/v1/miner/payouts/ann?page=0', 400, 'page', 'A whole number from 1 to 1000000 is required.'],
  ['/etc/api/v1/pool/blocks?page=1e99', 400, 'page', 'A whole number from 1 to 1000000 is required.'],
  ['/etc/api/v1/miner/chart/ann/a?days=32', 400, 'days', 'A whole number from 1 to 31 is required.'],
  ['/etc/api/v1/miner/chart/ann/a/pplns', 400, 'scheme', 'One of solo, pps and prop is required.'],
  ['/api/v1/coin/etc/price/chart', 400, 'time_range', 'One of day, week, month, year is required.'],
])('%s is refused with %i', async (path, status, field, message) => {
  expect(await gateway.get(path)).toEqual({ status, body: { errors: { [field]: [message] } } });
});
