import { setTimeout as sleep } from 'node:timers/promises';
import type { Bench } from '../support/bench.ts';
import { addressAt } from '../support/breaches.ts';
import { checkAnswers, compare, median, verdict } from '../support/compare.ts';
import { type Everything, loadEverything, tonAddressAt } from '../support/everything.ts';
import { type Call, graphqlCall } from '../support/load.ts';
import { whileSharesArrive } from '../support/mining.ts';
import { operation } from '../support/operations.ts';
import { seededRandom } from '../support/random.ts';

const ROUNDS_OF_CALLS = 10_000;
const IDLE_MS = 3000;

/** The public read operations and the keyed one in equal parts. A key's frequency falls as the inverse of its rank. */
function mixedCalls({ breaches, prefixes, words, mining, accountCount, keyHeader }: Everything): Call[] {
  const random = seededRandom();
  const rank = (count: number): number => Math.floor((count + 1) ** random()) - 1;
  const zipf = <Item>(items: readonly Item[]): Item => items[rank(items.length)] as Item;
  return Array.from({ length: ROUNDS_OF_CALLS }, () => {
    const { coin, address } = zipf(mining.miners);
    const lookups = {
      breach: zipf(breaches),
      prefix: zipf(prefixes),
      address: tonAddressAt(rank(1e6)),
      search: zipf(words),
    };
    return [
      ...['LatestBreach', 'Catalogue', 'Overview'].map((name) => graphqlCall(operation(name))),
      graphqlCall(operation('MinerDashboard'), { coin, address }),
      graphqlCall(operation('PublicLookups'), lookups),
      graphqlCall(operation('AccountExposure'), { account: addressAt(rank(accountCount)) }, keyHeader),
    ];
  }).flat();
}

async function measureStart(bench: Bench): Promise<void> {
  const starts = [];
  for (let round = 0; round < bench.rounds; round++) {
    const { readyMs, megabytes, stop } = await bench.startHexgate();
    await sleep(IDLE_MS);
    starts.push({ readyMs, idle: await megabytes('VmRSS') });
    await stop();
  }
  verdict('Start to ready, ms', median(starts.map(({ readyMs }) => readyMs)), { atMost: 1000 });
  verdict('Idle memory, MB', median(starts.map(({ idle }) => idle)), { atMost: 150 });
}

export default async function mix(bench: Bench): Promise<void> {
  const data = await loadEverything(bench);
  await measureStart(bench);
  const hexgate = await bench.startHexgate();
  const mercurius = [
    await bench.startPeer('Mercurius + JIT', 'mercurius'),
    // Metered fields stay out of its cache, as they must.
    await bench.startPeer('Mercurius + JIT + cache', 'mercurius', [
      'latestBreach',
      'breaches',
      'breach',
      'pools',
      'miner',
      'passwordRange',
    ]),
  ];
  const peers = [...mercurius, await bench.startPeer('Yoga', 'yoga')];
  const comparison = {
    title: 'The mix',
    calls: mixedCalls(data),
    hexgate,
    peers,
    targets: [{ against: mercurius, ratio: 2 }],
  };
  // The answers are compared before shares arrive, because afterwards they change from one call to the next.
  await checkAnswers({ ...comparison, essence: JSON.parse });
  const measures = await whileSharesArrive(bench, { url: hexgate.url, data: data.mining }, () =>
    compare(bench, { ...comparison, essence: (body) => Object.keys(JSON.parse(body).data).sort() }),
  );
  const p99s = [hexgate, ...mercurius].map((contender) => Number(measures.get(contender)?.p99Ms));
  verdict('The mix, p99 times that of the better Mercurius', Number(p99s[0]) / Math.min(...p99s.slice(1)), {
    atMost: 1,
  });
}
