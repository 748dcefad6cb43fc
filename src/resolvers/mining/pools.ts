import { MAX_TOP_MINERS, type Pool, type PoolFigures, type TimeRange } from '../../domain/mining/pool.ts';
import { findPool } from '../../domain/mining/reads.ts';
import { READING_SERIES } from '../../domain/mining/stored/readings.ts';
import type { PageRequest } from '../../domain/page.ts';
import { builder } from '../../schema/builder.ts';
import type { Context } from '../../schema/context.ts';
import { shared } from '../../schema/marks.ts';
import { MinerType } from '../../schema/mining/miners.ts';
import {
  BlockConnection,
  BlockType,
  CoinType,
  NetworkPointType,
  PoolType,
  PricePointType,
  SoftwareShareType,
  TopMinerType,
} from '../../schema/mining/pools.ts';
import { TimeRangeType } from '../../schema/mining/values.ts';
import { paging } from '../paging.ts';
import {
  addWorkFields,
  fromSource,
  loadMiner,
  readsFigures,
  readsMiner,
  readsPools,
  readsRecords,
  recordPaging,
} from './fields.ts';

type Pools = readonly Pool[];

/** For the cost limit. */
const USUAL_POOL_COUNT = 30;
const topPaging = paging({ usual: 10, max: MAX_TOP_MINERS });

const loadFigures = fromSource((source, pools: Pools) => source.figures(pools));
const loadTopMiners = fromSource((source, pools: Pools, count: number) => source.topMiners(pools, count));
const loadSoftware = fromSource((source, pools: Pools) => source.topSoftware(pools));
const loadBlocks = fromSource((source, pools: Pools, request: PageRequest) => source.poolBlocks(pools, request));
const loadPrice = fromSource((source, pools: Pools) => source.latest(pools, 'price'));
const loadNetwork = fromSource((source, pools: Pools) => source.latest(pools, 'network'));
const loadPrices = fromSource((source, pools: Pools, range: TimeRange) => source.readings(pools, 'price', range));
const loadNetworks = fromSource((source, pools: Pools, range: TimeRange) => source.readings(pools, 'network', range));

export async function priceOf(context: Context, pool: Pool): Promise<number | undefined> {
  return (await loadPrice(context, pool))?.price;
}

function figure<Name extends keyof PoolFigures>(
  name: Name,
): (pool: Pool, args: unknown, context: Context) => Promise<PoolFigures[Name]> {
  return async (pool, _, context) => (await loadFigures(context, pool))[name];
}

function pointsIn({ range }: Record<string, unknown>): number {
  const { length, step } = READING_SERIES[range as TimeRange];
  return length / step;
}

builder.queryFields((t) => ({
  pools: t.field({
    description: 'Every pool, by the slug of its coin.',
    type: [PoolType],
    nullable: true,
    extensions: { ...readsPools, size: USUAL_POOL_COUNT },
    resolve: async (_, __, { domain }) => [...(await domain.mining.source.pools()).values()],
  }),
  pool: t.field({
    description: 'The pool for a coin, or null if there is none.',
    type: PoolType,
    nullable: true,
    args: { coin: t.arg.string({ description: "The coin's slug.", required: true }) },
    extensions: readsPools,
    resolve: (_, { coin }, { domain }) => findPool(domain.mining, coin),
  }),
  coin: t.field({
    description: 'A coin, or null if no pool mines it.',
    type: CoinType,
    nullable: true,
    args: { slug: t.arg.string({ description: 'Its slug.', required: true }) },
    extensions: readsPools,
    resolve: (_, { slug }, { domain }) => findPool(domain.mining, slug),
  }),
}));

addWorkFields(PoolType, (source, pools, range) => source.poolCharts(pools, range));

builder.objectFields(PoolType, (t) => ({
  hashrate: t.float({
    description: 'Hashes a second: the mean of the last three finished buckets of ten minutes.',
    extensions: readsFigures,
    resolve: figure('hashrate'),
  }),
  workerCount: t.int({
    description: 'The number of workers that have sent a share in the last 30 minutes.',
    extensions: readsFigures,
    resolve: figure('workerCount'),
  }),
  updatedAt: t.field({
    description: 'When work last came in, if known.',
    type: 'DateTime',
    nullable: true,
    extensions: readsFigures,
    resolve: figure('updatedAt'),
  }),
  topMiners: t.field({
    description: 'The fastest miners, fastest first.',
    type: [TopMinerType],
    nullable: true,
    args: { first: topPaging.args(t).first },
    extensions: { ...readsFigures, size: topPaging.size },
    resolve: (pool, args, context) => loadTopMiners(context, pool, topPaging.request(args).first),
  }),
  topSoftware: t.field({
    description: 'The 20 programs that did the most work in the last three finished buckets.',
    type: [SoftwareShareType],
    nullable: true,
    extensions: { ...readsFigures, size: 20 },
    resolve: (pool, _, context) => loadSoftware(context, pool),
  }),
  blocks: t.field({
    description: 'The blocks that it has found, newest first.',
    type: BlockConnection,
    nullable: true,
    args: recordPaging.args(t),
    extensions: { ...readsRecords, size: recordPaging.size },
    resolve: (pool, args, context) => loadBlocks(context, pool, recordPaging.request(args)),
  }),
}));

builder.objectFields(CoinType, (t) => {
  const args = {
    range: t.arg({ description: 'How far to reach back.', type: TimeRangeType, required: true, defaultValue: 'day' }),
  };
  return {
    pool: t.field({
      description: 'The pool that mines it.',
      type: PoolType,
      extensions: shared(),
      resolve: (pool) => pool,
    }),
    price: t.float({
      description: 'The latest price in US dollars. Null until one has been fed in.',
      nullable: true,
      extensions: readsRecords,
      resolve: (pool, _, context) => priceOf(context, pool),
    }),
    priceChart: t.field({
      description: 'Its prices, oldest first.',
      type: [PricePointType],
      nullable: true,
      args,
      extensions: { ...readsRecords, size: pointsIn },
      resolve: (pool, { range }, context) => loadPrices(context, pool, range),
    }),
    network: t.field({
      description: 'The latest reading of its network. Null until one has been fed in.',
      type: NetworkPointType,
      nullable: true,
      extensions: readsRecords,
      resolve: (pool, _, context) => loadNetwork(context, pool),
    }),
    networkChart: t.field({
      description: 'The readings of its network, oldest first.',
      type: [NetworkPointType],
      nullable: true,
      args,
      extensions: { ...readsRecords, size: pointsIn },
      resolve: (pool, { range }, context) => loadNetworks(context, pool, range),
    }),
  };
});

builder.objectField(TopMinerType, 'miner', (t) =>
  t.field({
    description: 'The miner in this place.',
    type: MinerType,
    nullable: true,
    extensions: readsMiner,
    resolve: (topMiner, _, context) => loadMiner(context, topMiner),
  }),
);

builder.objectField(BlockType, 'miner', (t) =>
  t.field({
    description: 'The miner that found it, if known.',
    type: MinerType,
    nullable: true,
    extensions: readsMiner,
    resolve: ({ pool, address }, _, context) => (address === null ? null : loadMiner(context, { pool, address })),
  }),
);
