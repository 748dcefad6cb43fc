import type { Bench } from '../support/bench.ts';
import { compare } from '../support/compare.ts';
import { graphqlCall } from '../support/load.ts';
import { type BenchMiner, dashboardCalls, loadMining, randomMiners, whileSharesArrive } from '../support/mining.ts';
import { startConventional } from '../support/mining-conventional.ts';
import { operation } from '../support/operations.ts';

const SMALL_READS: Record<string, (miner: BenchMiner) => string> = {
  index: () => '/api/v1/index',
  'pool info': ({ coin }) => `/${coin}/api/v1/pool/info`,
  'top miners': ({ coin }) => `/${coin}/api/v1/pool/topminers`,
  balance: ({ coin, address }) => `/${coin}/api/v1/miner/balance/${address}`,
  'payout statistics': ({ coin, address }) => `/${coin}/api/v1/miner/payouts/${address}/stats`,
  payouts: ({ coin, address }) => `/${coin}/api/v1/miner/payouts/${address}`,
  workers: ({ coin, address }) => `/${coin}/api/v3/miner/workers/${address}`,
};

/** Sums in another order differ in their last digits. */
function rounded(body: string): unknown {
  return JSON.parse(body, (key, value) => (key === 'hashrate' ? value.toPrecision(11) : value));
}

export default async function mining(bench: Bench): Promise<void> {
  const data = await loadMining(bench);
  const conventional = await startConventional(bench, data);
  const hexgate = await bench.startHexgate();
  const mercurius = [
    await bench.startPeer('Mercurius + JIT', 'mercurius'),
    await bench.startPeer('Mercurius + JIT + cache', 'mercurius', ['pools', 'miner']),
  ];
  const peers = [...mercurius, await bench.startPeer('Yoga', 'yoga')];
  const limits = [await bench.startPeer('node:http', 'bare')];

  const overview = {
    calls: [graphqlCall(operation('Overview'))],
    hexgate,
    peers,
    targets: [{ against: mercurius, ratio: 6 }],
  };
  await compare(bench, { ...overview, title: 'Overview', limits, essence: JSON.parse });
  await compare(bench, {
    title: 'MinerDashboard',
    calls: dashboardCalls(data),
    hexgate,
    peers: [conventional, ...peers],
    essence: rounded,
    targets: [
      { against: [conventional], ratio: 2 },
      { against: mercurius, ratio: 1 },
    ],
  });
  for (const [name, pathOf] of Object.entries(SMALL_READS)) {
    const calls = randomMiners(data).map((miner) => ({ path: pathOf(miner) }));
    await compare(bench, { title: `REST ${name}`, calls, hexgate, limits, targets: [{ against: limits, ratio: 0.5 }] });
  }
  // All contenders share one core, so each is measured beside the same ingest. Their figures lag by different amounts.
  await whileSharesArrive(bench, { url: hexgate.url, data }, () =>
    compare(bench, {
      ...overview,
      title: 'Overview while shares arrive',
      essence: (body) => JSON.parse(body).data.pools.length,
    }),
  );
}
