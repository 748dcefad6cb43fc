import fc from 'fast-check';
import { createClient } from 'graphql-sse';
import { describe, expect, test } from 'vitest';
import { SECOND } from '../../src/domain/clock.ts';
import { amount, time } from '../../src/domain/mining/upstream/values.ts';
import { MinerDashboardDocument, OverviewDocument } from '../generated/graphql.ts';
import { errorsOf } from '../support/gateway.ts';
import { feedOf, lines, pool } from '../support/mining.ts';
import { signedInUser } from '../support/users.ts';
import { frontOf, json } from './front.ts';
import { asLiveServer, miningOrigin, RIG_IP } from './pools.ts';

const origin = miningOrigin();
const setUp = () => frontOf(origin, 'MINING');
const ANN = { coin: 'etc', address: 'ann' };
const ofAnn = (selection: string) => `{ miner(coin: "etc", address: "ann") { ${selection} } }`;

const REST_PATHS = [
  '/api/v1/index',
  ...['etc', 'KAS', 'nope'].flatMap((coin) => [
    ...['info', 'hashrate', 'topminers', 'topsoftware', 'blocks', 'blocks?page=2'].map(
      (end) => `/${coin}/api/v1/pool/${end}`,
    ),
    `/api/v1/coin/${coin}/info`,
    `/api/v1/coin/${coin}/price/chart?time_range=week`,
    `/api/v1/net/stats/${coin}`,
  ]),
  ...['ann', 'bob', 'stranger'].flatMap((address) => [
    `/etc/api/v3/miner/workers/${address}`,
    ...[
      'chart/_ chart/_?days=3 chart/_/rig chart/_/rig/solo chart/_/gone?days=2 chart/_/a%2Fb%20%2Bc chart/_/nope',
      'payouts/_ payouts/_?page=3 payouts/_?page=9 payouts/_?page=0 payouts/_/stats payouts/_/csv',
      'balance/_ blocks/_ blocks/_?page=2 blocks/_?scheme=solo settings/_ reward-chart/_',
    ]
      .flatMap((line) => line.split(' '))
      .map((end) => `/etc/api/v1/miner/${end.replace('_', address)}`),
  ]),
];

const WHOLE_GRAPH = `{
  pools {
    id feeType fee minPayout defaultPayout maxPayout modes blocksForMaturation hasDirectMining isNiceHashSoloOnly
    hashrate minerCount workerCount commissions { scheme rate } servers { host port region }
    chart(last: 5) { timestamp hashrate } topSoftware { name share }
    topMiners { address isOperator workerCount miner { id } }
    blocks(first: 17) { totalCount nodes { id height foundAt reward status } }
    coin { algo launchYear blockTime price priceChart(range: WEEK) { timestamp price } network { hashrate difficulty } }
  }
  miner(coin: "etc", address: "ann") {
    hashrate balance { total confirmed unconfirmed threshold reachedPercent totalUsd }
    earnings { paid week month } rewardChart { timestamp amount } chart(last: 300) { timestamp hashrate }
    workers(isActive: true) { nodes { id shares lastShareAt chart(last: 3) { timestamp hashrate shares } } }
    payouts(first: 33) { totalCount nodes { id paidAt amount status } pageInfo { hasNextPage } }
    blocks(scheme: SOLO) { nodes { hash workerName scheme effort } }
  }
  left: miner(coin: "etc", address: "bob") { balance { total } }
  stranger: miner(coin: "etc", address: "stranger") { id }
}`;

describe.each([
  ['its own shapes', (body) => body],
  ['the shapes of a live server', asLiveServer],
])('from an origin that answers in %s', (_, rewrite) => {
  test("every REST path gives the origin's answer", async () => {
    const { proxy, front } = await setUp();
    proxy.rewrite = rewrite;
    for (const path of REST_PATHS) expect(await front.get(path), path).toEqual(await origin.get(path));
  });

  test("the graph gives the origin's answer", async () => {
    const { proxy, front } = await setUp();
    proxy.rewrite = rewrite;
    expect(await front.data(WHOLE_GRAPH)).toEqual(await origin.data(WHOLE_GRAPH));
  });
});

test('a live worker shows its state and its program', async () => {
  const { proxy, front } = await setUp();
  const worker = {
    worker: 'old',
    scheme: 'PPS',
    avg_hashrate_30m: '0',
    valid: 0,
    last_share: 0,
    status: 'offline',
    agent: 'Drill',
  };
  proxy.fault = ({ path }) => (path.includes('/workers/') ? json({ results: [worker] }) : undefined);
  const { miner } = await front.data(ofAnn('workers { nodes { isActive software lastShareAt } }'));
  expect(miner.workers.nodes).toEqual([{ isActive: false, software: 'Drill', lastShareAt: null }]);
  expect((await front.get('/etc/api/v3/miner/workers/ann')).body).toEqual({ count: 0, results: [] });
});

describe('calls', () => {
  test.each([
    ['{ pools { hashrate workerCount minPayout coin { name algo } } }', []],
    ['{ pool(coin: "kas") { fee minerCount servers { host } } }', ['/kas/api/v1/pool/info']],
    ['{ coin(slug: "etc") { launchYear } }', ['/api/v1/coin/etc/info']],
    [ofAnn('hashrate'), ['/etc/api/v1/miner/balance/ann', '/etc/api/v3/miner/workers/ann']],
  ])('%s fetches the index and %j', async (query, others) => {
    const { front, paths } = await setUp();
    await front.data(query);
    expect(paths()).toEqual(['/api/v1/index', ...others].sort());
  });

  test('MinerDashboard takes three round trips in sequence', async () => {
    const { proxy, front } = await setUp();
    Object.assign(proxy, { delayMs: 50, rewrite: asLiveServer });
    const { miner } = await front.data(MinerDashboardDocument, ANN);
    expect(miner.workers.nodes.map(({ chart }) => chart.length)).toEqual([24, 24, 24]);
    expect(miner.payouts).toEqual((await origin.data(MinerDashboardDocument, ANN)).miner.payouts);
    expect(proxy.calls.map(({ round }) => round)).toEqual([1, 2, 2, 3, 3, 3, 3]);
  });

  test('1,000 simultaneous Overview queries cause each call once', async () => {
    const { proxy, front, paths } = await setUp();
    Object.assign(proxy, { delayMs: 50, rewrite: asLiveServer });
    const answers = await Promise.all(Array.from({ length: 1000 }, () => front.data(OverviewDocument)));
    expect(new Set(answers.map((answer) => JSON.stringify(answer)))).toEqual(
      new Set([JSON.stringify(await origin.data(OverviewDocument))]),
    );
    const ofPools = ['etc', 'kas'].flatMap((coin) => [`/${coin}/api/v1/pool/info`, `/${coin}/api/v1/pool/topminers`]);
    expect(paths()).toEqual(['/api/v1/index', ...ofPools]);
  });
});

describe('pages', () => {
  const PAYOUTS = `query($after: String) ${ofAnn('payouts(first: 7, after: $after) { nodes { txid } pageInfo { hasNextPage endCursor } }')}`;

  test('cursors pass each payout once, whatever the page size, while new ones come in', async () => {
    const { proxy, front } = await setUp();
    const row = (txid) => ({ date: 1_770_000_000, received: 1, txid, status: 'FINISHED' });
    const txids = Array.from({ length: 25 }, (_, n) => `t${n}`);
    const rows = txids.map(row);
    proxy.fault = ({ path }) => {
      const page = Number(/payouts.*page=(\d+)/.exec(path)?.[1]);
      return page ? json({ count: rows.length, results: rows.slice(4 * page - 4, 4 * page) }) : undefined;
    };
    const seen = [];
    for (let pageInfo = { hasNextPage: true, endCursor: null }; pageInfo.hasNextPage; rows.unshift(row('new'))) {
      const { payouts } = (await front.data(PAYOUTS, { after: pageInfo.endCursor })).miner;
      seen.push(...payouts.nodes.map(({ txid }) => txid));
      pageInfo = payouts.pageInfo;
    }
    expect(seen).toEqual(txids);
  });

  test('pages that hold less than their count are a failure, not a shorter list', async () => {
    const { proxy, front } = await setUp();
    proxy.rewrite = (body, path) => (path.endsWith('page=2') ? { ...body, results: [] } : body);
    expect((await front.get('/etc/api/v1/miner/payouts/ann?page=2')).status).toBe(502);
  });
});

describe('what an upstream cannot supply', () => {
  test.each([
    ofAnn('summary { hashrate24h }'),
    '{ pool(coin: "etc") { chart(last: 145) { hashrate } } }',
    '{ pool(coin: "etc") { blocks { totalCount } } }',
  ])('%s says so', async (query) => {
    const { proxy, front } = await setUp();
    proxy.fault = ({ path }) => (path.includes('/pool/blocks') ? { status: 404 } : undefined);
    expect(errorsOf(await front.graphql(query))).toMatchObject([{ code: 'UNSUPPORTED' }]);
  });

  test('events are neither taken nor sent', async () => {
    const { front } = await setUp();
    expect((await (await feedOf(front)).post(lines([pool()]))).status).toBe(501);
    expect(await front.cli(['import', 'mining', '-'], { stdin: lines([pool()]) })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('upstream'),
    });
    const response = await front.request('/graphql?query=subscription{blockFound{hash}}', {
      headers: { accept: 'text/event-stream' },
    });
    expect(await response.text()).toContain('UNSUPPORTED');
  });
});

test('a miner of the upstream can be watched', async () => {
  const { front } = await setUp();
  const { headers } = await signedInUser(front);
  await front.data('mutation { minerWatch(coin: "etc", address: "ann") { miner { id } } }', {}, headers);
  const { viewer } = await front.data('{ viewer { watchedMiners { nodes { balance { total } } } } }', {}, headers);
  expect(viewer.watchedMiners.nodes).toEqual([{ balance: { total: '95.75' } }]);
});

test('a subscription follows the upstream, and ends with its failure', async () => {
  const { proxy, front } = await setUp();
  const query = `subscription { minerUpdated(coin: "etc", address: "ann") { balance { total } } }`;
  const events = createClient({ url: `${front.url}/graphql`, retryAttempts: 0 }).iterate({ query });
  async function nextAfter(change) {
    Object.assign(proxy, change);
    front.clock.advance(10 * SECOND);
    return (await events.next()).value;
  }
  expect((await nextAfter({})).data.minerUpdated.balance.total).toBe('95.75');
  expect((await nextAfter({ rewrite: (body) => ({ ...body, total: 7 }) })).data.minerUpdated.balance.total).toBe('7');
  expect(errorsOf(await nextAfter({ fault: () => ({ status: 500 }) }))).toMatchObject([{ code: 'UPSTREAM_FAILED' }]);
  expect((await events.next()).done).toBe(true);
});

test('the upstream decides on a threshold, which then shows at once', async () => {
  const { front } = await setUp();
  const settings = '/etc/api/v1/miner/settings/ann';
  const post = async (body, headers = {}) =>
    (
      await front.request(settings, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: JSON.stringify(body),
      })
    ).status;

  expect((await front.get(settings)).body).toEqual({ threshold: '2' });
  expect(await post({ threshold: '5', ip_address: '192.0.2.8' })).toBe(403);
  expect(await post({ threshold: '500', ip_address: RIG_IP })).toBe(400);
  expect(await post({ threshold: '5' }, (await signedInUser(front, { admin: true })).headers)).toBe(501);
  expect(await post({ threshold: '5', ip_address: RIG_IP })).toBe(200);
  for (const gateway of [front, origin]) expect((await gateway.get(settings)).body).toEqual({ threshold: '5' });
});

test('any time reads the same as seconds, as milliseconds and as ISO 8601, and any amount as its number', () => {
  const moment = fc.integer({ min: 1_300_000_000, max: 4_000_000_000 });
  const coins = fc.double({ min: 0, max: 1e15, noNaN: true });
  fc.assert(
    fc.property(moment, coins, (seconds, number) => {
      const iso = new Date(seconds * SECOND).toISOString();
      const spellings = [
        seconds,
        `${seconds}`,
        seconds * SECOND,
        `${seconds * SECOND}`,
        iso,
        iso.slice(0, 19).replace('T', ' '),
      ];
      expect(spellings.map((spelling) => time.parse(spelling))).toEqual(spellings.map(() => seconds * SECOND));
      expect(amount.parse(String(number))).toBe(amount.parse(number));
      expect(Math.abs(Number(amount.parse(number)) - number)).toBeLessThan(1e-17);
    }),
  );
});
