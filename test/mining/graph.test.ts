import { createClient } from 'graphql-sse';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE } from '../../src/domain/clock.ts';
import { MinerDashboardDocument, OverviewDocument } from '../generated/graphql.ts';
import { errorsOf, gatewayForTest } from '../support/gateway.ts';
import { POSTGRES_URL } from '../support/installation.ts';
import {
  block,
  eventually,
  feedOf,
  minutesAgo,
  NOW,
  payout,
  pool,
  reward,
  share,
  stillClock,
} from '../support/mining.ts';
import { signedInUser } from '../support/users.ts';

async function fed(...events) {
  const gateway = await gatewayForTest({ clock: stillClock() });
  const { send } = await feedOf(gateway);
  await send(pool(), ...events);
  const miner = async (selection) =>
    (await gateway.data(`{ miner(coin: "etc", address: "ann") { ${selection} } }`)).miner;
  return { gateway, send, miner };
}

function subscribe(gateway, query: string) {
  const client = createClient({ url: `${gateway.url}/graphql`, retryAttempts: 0 });
  onTestFinished(() => client.dispose());
  const results = client.iterate({ query });
  return async () => (await results.next()).value.data;
}

test('Overview follows new shares and the clock, though its answer is cached', async () => {
  const { gateway, send } = await fed(share());
  const overview = (hashrate, workerCount, topMiners) => ({
    pools: [{ coin: { slug: 'etc', ticker: 'ETC', name: 'Classic' }, hashrate, workerCount, fee: 0.01, topMiners }],
  });
  for (let run = 0; run < 4; run++)
    expect(await gateway.data(OverviewDocument)).toEqual(overview(10, 1, [{ address: 'ann', hashrate: 10 }]));

  await send(share({ address: 'bo', difficulty: 60 }));
  await eventually(async () =>
    expect(await gateway.data(OverviewDocument)).toEqual(
      overview(30, 2, [
        { address: 'bo', hashrate: 20 },
        { address: 'ann', hashrate: 10 },
      ]),
    ),
  );
  gateway.clock.advance(25 * MINUTE);
  expect(await gateway.data(OverviewDocument)).toEqual(overview(0, 0, []));
});

test('MinerDashboard has the whole miner, and null for an unknown one', async () => {
  const { gateway, send } = await fed(
    share({ worker: 'a' }),
    share({ worker: 'a', time: minutesAgo(245), count: 2 }),
    reward({ amount: '3.5' }),
  );
  const dashboard = (coin, address) => gateway.data(MinerDashboardDocument, { coin, address });
  for (let run = 0; run < 4; run++) await dashboard('etc', 'ann');
  await send(payout());
  const chart = Array.from({ length: 24 }, (_, index) => {
    const shares = { 0: 2, 23: 1 }[index] ?? 0;
    return { timestamp: NOW - (245 - 10 * index) * MINUTE, hashrate: 30 * shares, shares };
  });
  expect(await dashboard('etc', 'ann')).toEqual({
    miner: {
      address: 'ann',
      hashrate: 10,
      balance: { total: '2.5', confirmed: '2.5', threshold: '2' },
      workers: { totalCount: 1, nodes: [{ name: 'a', scheme: 'PPS', hashrate: 10, chart }] },
      payouts: { nodes: [{ paidAt: '2026-03-10T11:55:00.000Z', amount: '1', txid: 't1', status: 'FINISHED' }] },
    },
  });
  expect([await dashboard('etc', 'nobody'), await dashboard('nope', 'ann')]).toEqual([
    { miner: null },
    { miner: null },
  ]);
});

test('a new rig shows at once, and an offline one stays listed with its rejected shares', async () => {
  const off = { worker: 'off', time: minutesAgo(31) };
  const { miner } = await fed(
    share({ worker: 'new', time: minutesAgo(1) }),
    share({ ...off, difficulty: 144 }),
    share({ ...off, result: 'stale', count: 2 }),
    share({ ...off, result: 'invalid' }),
  );
  expect(
    await miner(
      'updatedAt workers { nodes { name isActive summary { currentHashrate hashrate3h hashrate24h staleShares invalidShares } } }',
    ),
  ).toEqual({
    updatedAt: '2026-03-10T12:05:00.000Z',
    workers: {
      nodes: [
        {
          name: 'new',
          isActive: true,
          summary: { currentHashrate: 60, hashrate3h: 0, hashrate24h: 0, staleShares: 0, invalidShares: 0 },
        },
        {
          name: 'off',
          isActive: false,
          summary: { currentHashrate: 0, hashrate3h: 8, hashrate24h: 1, staleShares: 2, invalidShares: 1 },
        },
      ],
    },
  });
  expect(await miner('workers(isActive: false) { nodes { name } }')).toEqual({ workers: { nodes: [{ name: 'off' }] } });
});

test('a chart takes a range of dates, cut to what is kept', async () => {
  const { gateway, miner } = await fed(share({ time: '2026-03-01T00:15:00Z' }));
  expect(await miner('chart(from: "2026-03-01T00:00:00Z", to: "2026-03-01T00:30:00Z") { hashrate }')).toEqual({
    chart: [0, 30, 0].map((hashrate) => ({ hashrate })),
  });
  expect(
    (await miner('chart(from: "2001-01-01T00:00:00Z", to: "2099-01-01T00:00:00Z") { hashrate }')).chart,
  ).toHaveLength(31 * 144);
  expect(
    await miner(
      'a: chart(to: "2001-01-01T00:00:00Z") { hashrate } b: chart(from: "2099-01-01T00:00:00Z") { hashrate }',
    ),
  ).toEqual({ a: [], b: [] });
  expect(errorsOf(await gateway.graphql('{ pool(coin: "etc") { chart(last: -1) { hashrate } } }'))).toMatchObject([
    { code: 'INVALID_INPUT' },
  ]);
});

test('payouts of one moment page by cursor, and the CSV streams more than one read', async () => {
  const { gateway, miner } = await fed(Array.from({ length: 1100 }, (_, n) => payout({ txid: `t${1000 + n}` })));
  const { payouts } = await miner('payouts(first: 2) { pageInfo { endCursor } }');
  expect(
    await miner(
      `payouts(first: 1, after: "${payouts.pageInfo.endCursor}") { totalCount nodes { txid miner { address } } }`,
    ),
  ).toEqual({
    payouts: { totalCount: 1100, nodes: [{ txid: 't2097', miner: { address: 'ann' } }] },
  });
  expect(new Set((await gateway.get('/etc/api/v1/miner/payouts/ann/csv')).body.trimEnd().split('\n')).size).toBe(1101);
});

test('links run both ways, in a number of PostgreSQL statements that does not grow with the result', async () => {
  const eventsOf = (n) =>
    [share({ worker: 'a' }), share({ worker: 'b', time: minutesAgo(200) }), payout(), block({ hash: `b${n}` })].map(
      (event) => ({ ...event, address: `m${n}` }),
    );
  const { gateway } = await fed(Array.from({ length: 30 }, (_, n) => eventsOf(n)).flat());
  const statements = vi.spyOn(pg.Client.prototype, 'query');
  onTestFinished(() => statements.mockRestore());
  const costOf = async (count) => {
    statements.mockClear();
    const { coin } = await gateway.data(`{ coin(slug: "etc") { pool { blocks(first: ${count}) { nodes { miner {
      earnings { paid } blocks { totalCount } payouts { totalCount } pool { coin { slug } }
      workers { nodes { miner { hashrate } chart(last: 24) { shares } } } } } } } } }`);
    expect(coin.pool.blocks.nodes).toMatchObject(
      Array(count).fill({
        miner: {
          earnings: { paid: '1' },
          blocks: { totalCount: 1 },
          payouts: { totalCount: 1 },
          pool: { coin: { slug: 'etc' } },
        },
      }),
    );
    return statements.mock.calls.filter(([query]) => (query.text ?? query).includes('mining_')).length;
  };
  await costOf(1);
  const few = await costOf(2);
  expect([await costOf(30), few > 0]).toEqual([few, Boolean(POSTGRES_URL)]);
});

test('subscriptions follow a pool, a miner and found blocks', async () => {
  const { gateway, send } = await fed(block({ hash: 'before', address: 'bo' }));
  const nextPool = subscribe(gateway, 'subscription { poolUpdated(coin: "etc") { hashrate } }');
  const nextMiner = subscribe(
    gateway,
    'subscription { minerUpdated(coin: "etc", address: "ann") { hashrate balance { total } } }',
  );
  const nextBlock = subscribe(gateway, 'subscription { blockFound(coin: "etc") { hash status } }');
  expect([await nextPool(), await nextMiner()]).toEqual([{ poolUpdated: { hashrate: 0 } }, { minerUpdated: null }]);

  await send(share());
  expect([await nextPool(), await nextMiner()]).toEqual([
    { poolUpdated: { hashrate: 10 } },
    { minerUpdated: { hashrate: 10, balance: { total: '0' } } },
  ]);
  await send(pool({ coin: 'other' }), block({ coin: 'other' }), block(), reward());
  expect([await nextBlock(), await nextMiner()]).toEqual([
    { blockFound: { hash: 'b1', status: 'PENDING' } },
    { minerUpdated: { hashrate: 10, balance: { total: '1' } } },
  ]);
  await send(block({ status: 'confirmed' }));
  expect(await nextBlock()).toEqual({ blockFound: { hash: 'b1', status: 'CONFIRMED' } });
});

test('watched miners are private, and go with their user', async () => {
  const { gateway } = await fed(share(), share({ address: '0xAB' }));
  const [user, other] = [await signedInUser(gateway), await signedInUser(gateway)];
  const change = (verb, address, headers = user.headers) =>
    gateway.graphql(
      `mutation { result: miner${verb}(coin: "etc", address: "${address}") { miner { viewerIsWatching } userErrors { code } } }`,
      {},
      headers,
    );
  const watched = async ({ headers }) =>
    (await gateway.data('{ viewer { watchedMiners { nodes { address } } } }', {}, headers)).viewer.watchedMiners.nodes;

  expect(errorsOf(await change('Watch', 'ann', {}))).toMatchObject([{ code: 'UNAUTHENTICATED' }]);
  expect((await change('Watch', 'nobody')).data.result).toEqual({ miner: null, userErrors: [{ code: 'NOT_FOUND' }] });
  for (const address of ['ann', '0xab', '0xAb'])
    expect((await change('Watch', address)).data.result.miner).toEqual({ viewerIsWatching: true });
  expect([await watched(user), await watched(other)]).toEqual([[{ address: '0xAB' }, { address: 'ann' }], []]);
  expect((await change('Unwatch', 'ann')).data.result.miner).toEqual({ viewerIsWatching: false });

  await gateway.data('mutation { userDelete { userErrors { message } } }', {}, user.headers);
  await gateway.runJobs();
  expect(await gateway.domain.mining.store.db.selectFrom('mining_watches').selectAll().execute()).toEqual([]);
});
