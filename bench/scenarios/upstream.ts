import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Bench, HEXGATE } from '../support/bench.ts';
import { compare } from '../support/compare.ts';
import { graphqlCall } from '../support/load.ts';
import { loadMining, miningData } from '../support/mining.ts';
import { operation } from '../support/operations.ts';

const PROXY = fileURLToPath(new URL('../peers/slow-proxy.js', import.meta.url));
/** The upstream runs beside the load generator, so that its work takes no time from the gateways. */
const ELSEWHERE = ['taskset', '-c', '1', process.execPath];

export default async function upstream(bench: Bench): Promise<void> {
  await loadMining(bench, miningData(bench.scale / 10));
  const origin = await bench.start('Origin', () => [...ELSEWHERE, HEXGATE, 'serve']);
  const proxy = await bench.start('Proxy', () => [...ELSEWHERE, PROXY, origin.url]);
  const hexgate = await bench.startHexgate({
    HEXGATE_MINING_UPSTREAM: proxy.url,
    HEXGATE_DATA: join(bench.folder, 'front'),
  });
  const peers = [await bench.startPeer('Yoga + DataLoader', 'yoga-front', [proxy.url])];

  await compare(bench, {
    title: 'Overview, 50 ms from the upstream',
    calls: [graphqlCall(operation('Overview'))],
    hexgate,
    peers,
    targets: [{ against: peers, ratio: 10 }],
  });
}
