import { join } from 'node:path';
import { BUCKET_MS, KEPT_DAYS } from '../../src/domain/mining/buckets.ts';
import type { Bench } from '../support/bench.ts';
import { compare, verdict } from '../support/compare.ts';
import { dashboardCalls, loadMining, miningData } from '../support/mining.ts';

/** The same dashboards from a small store, from larger ones, and with no work yet in the open bucket. */
export default async function miningGrowth(bench: Bench): Promise<void> {
  const small = miningData(bench.scale / 10);
  const storeOf = async (name: string, data = small) => {
    const env = { HEXGATE_DATA: join(bench.folder, name), HEXGATE_DATABASE_URL: undefined };
    await loadMining(bench, data, env);
    return env;
  };
  const cases = [
    { name: 'A tenth of the miners', data: small },
    { name: 'All miners', data: miningData(bench.scale) },
    { name: `A tenth, with ${KEPT_DAYS} days`, data: miningData(bench.scale / 10, KEPT_DAYS) },
    {
      name: 'A tenth, just after a boundary',
      data: { ...small, buckets: small.buckets.map((bucket) => bucket - 1), now: small.now - BUCKET_MS },
    },
  ];
  let base: number | undefined;
  for (const { name, data } of cases) {
    const hexgate = await bench.startHexgate(await storeOf(name, data));
    const measures = await compare(bench, { title: `MinerDashboard: ${name}`, calls: dashboardCalls(data), hexgate });
    const rate = measures.get(hexgate)?.rate ?? Number.NaN;
    if (base) verdict(`${name}, times the smallest store`, rate / base, { atLeast: 0.8 });
    base ??= rate;
  }
}
