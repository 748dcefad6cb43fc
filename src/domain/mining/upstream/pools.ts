import type { Clock } from '../../clock.ts';
import { refuse } from '../../errors.ts';
import { path } from '../../upstream/path.ts';
import type { PublicReads } from '../../upstream/public-reads.ts';
import { type Pool, type Readings, TIME_RANGES, type TimeRange } from '../pool.ts';
import type { PoolSource } from '../source.ts';
import { daysFor, within } from './chart-range.ts';
import { each } from './each.ts';
import { readPage } from './pages.ts';
import * as shapes from './shapes.ts';

export function poolReads(reads: PublicReads, clock: Clock): PoolSource {
  const series: { [Kind in keyof Readings]: (pool: Pool, range: TimeRange) => Promise<Readings[Kind][]> } = {
    price: ({ coin }, range) => reads.get(path`/api/v1/coin/${coin}/price/chart?time_range=${range}`, shapes.prices),
    network: async ({ coin }, range) => (await reads.get(path`/api/v1/net/stats/${coin}`, shapes.network))[range],
  };

  async function latest<Kind extends keyof Readings>(pool: Pool, kind: Kind): Promise<Readings[Kind] | null> {
    for (const range of TIME_RANGES) {
      const newest = (await series[kind](pool, range)).at(-1);
      if (newest) return newest;
    }
    return null;
  }

  return {
    pools: () => reads.get('/api/v1/index', shapes.index),
    figures: async (pools) => pools as shapes.IndexedPool[],
    details: each(async (pool) => {
      const info = await reads.get(path`/${pool.coin}/api/v1/pool/info`, shapes.poolInfo);
      return { ...pool, ...info, name: info.name || pool.name };
    }),
    launchYears: each(
      async ({ coin }) => (await reads.get(path`/api/v1/coin/${coin}/info`, shapes.coinInfo)).launch_year,
    ),
    poolCharts: each(async ({ coin }, range) => {
      if (daysFor(clock, range) > 1) refuse('UNSUPPORTED', "The mining upstream has only one day of a pool's chart.");
      return within(range, await reads.get(path`/${coin}/api/v1/pool/hashrate`, shapes.chart));
    }),
    topMiners: each(async (pool, count) => {
      const miners = await reads.get(path`/${pool.coin}/api/v1/pool/topminers`, shapes.topMiners);
      return miners.slice(0, count).map((miner) => ({ ...miner, pool }));
    }),
    topSoftware: each(({ coin }) => reads.get(path`/${coin}/api/v1/pool/topsoftware`, shapes.topSoftware)),
    poolBlocks: each(async (pool, request) => {
      const pathOf = (page: number): string => path`/${pool.coin}/api/v1/pool/blocks?page=${page}`;
      // The API's description has no such path.
      if (!(await reads.find(pathOf(1), shapes.blocks)))
        refuse('UNSUPPORTED', "The mining upstream does not list a pool's blocks.");
      return readPage(
        reads,
        { pathOf, shape: shapes.blocks, toItem: (block) => ({ ...block, pool, address: null }) },
        request,
      );
    }),
    latest: (pools, kind) => Promise.all(pools.map((pool) => latest(pool, kind))),
    readings: (pools, kind, range) => Promise.all(pools.map((pool) => series[kind](pool, range))),
  };
}
