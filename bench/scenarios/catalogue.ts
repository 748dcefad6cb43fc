import type { Bench } from '../support/bench.ts';
import { loadCatalogue } from '../support/catalogue.ts';
import { compare } from '../support/compare.ts';
import { tonAddressAt } from '../support/everything.ts';
import { graphqlCall } from '../support/load.ts';
import { operation } from '../support/operations.ts';

export default async function catalogue(bench: Bench): Promise<void> {
  const names = await loadCatalogue(bench);
  const hexgate = await bench.startHexgate();
  const mercurius = [
    await bench.startPeer('Mercurius + JIT', 'mercurius'),
    await bench.startPeer('Mercurius + JIT + cache', 'mercurius', ['breaches', 'latestBreach']),
  ];
  const peers = [...mercurius, await bench.startPeer('Yoga', 'yoga')];
  const limits = [await bench.startPeer('node:http', 'bare')];
  const allLimits = [...limits, await bench.startPeer('node:http in bursts', 'bare', ['bursts'])];

  for (const [title, ratio] of [
    ['LatestBreach', 1.5],
    ['Catalogue', 6],
  ] as const) {
    const calls = [graphqlCall(operation(title))];
    await compare(bench, { title, calls, hexgate, peers, limits: allLimits, targets: [{ against: mercurius, ratio }] });
  }

  const smallReads = {
    '/api/v3/breach': names.map((name) => `/api/v3/breach/${name}`),
    '/api/v3/latestbreach': ['/api/v3/latestbreach'],
    '/api/v2/detectAddress': names.map((_, index) => `/api/v2/detectAddress?address=${tonAddressAt(index)}`),
  };
  for (const [title, paths] of Object.entries(smallReads)) {
    const calls = paths.map((path) => ({ path }));
    await compare(bench, { title, calls, hexgate, limits, targets: [{ against: limits, ratio: 0.5 }] });
  }
}
