import { z } from 'zod';
import { BUCKETS_A_DAY, lastFinished } from '../../domain/mining/buckets.ts';
import {
  type PoolFigures,
  type PricePoint,
  type SoftwareShare,
  TIME_RANGES,
  type TopMiner,
} from '../../domain/mining/pool.ts';
import { only, requirePool } from '../../domain/mining/reads.ts';
import { rememberByPool } from '../../domain/mining/remember-by-pool.ts';
import { remember } from '../../domain/remember.ts';
import { encodeOnce } from '../encode-once.ts';
import { useEnvelope } from '../failure.ts';
import type { Routes } from '../routes.ts';
import {
  errorsEnvelope,
  numberedPage,
  pageQuery,
  coinParams as params,
  responses,
  toWirePage,
  wirePage,
} from './conventions.ts';
import * as wire from './wire.ts';

const INDEX_MAX_AGE_SECONDS = 180;
const TOP_MINERS = 50;
const tags = ['Mining pools'];

const sendAsIs = encodeOnce((value: readonly (PricePoint | SoftwareShare)[] | Record<string, unknown>) => value);
const sendPool = encodeOnce(wire.toWirePool);
const sendHashrates = encodeOnce(wire.toWireHashrates);
const sendTopMiners = encodeOnce((miners: readonly TopMiner[]) => miners.map(wire.toWireTopMiner));

const RANGE_RULE = `One of ${TIME_RANGES.join(', ')} is required.`;
const timeRange = z.string(RANGE_RULE).toLowerCase().pipe(z.enum(TIME_RANGES, RANGE_RULE));

export const poolRoutes: Routes = (app, domain) => {
  const { mining, clock } = domain;
  const { source } = mining;
  useEnvelope(app, domain, errorsEnvelope);

  const readIndex = remember(source.figureChanges, async () => {
    const pools = [...(await source.pools()).values()];
    const figures = await source.figures(pools);
    return Object.fromEntries(
      pools.map((pool, index) => [pool.coin, wire.toWireIndexEntry(pool, figures[index] as PoolFigures)]),
    );
  });

  const readNetworks = rememberByPool(source.recordChanges, async (pools) => {
    const series = await Promise.all(TIME_RANGES.map((range) => source.readings(pools, 'network', range)));
    return pools.map((_, pool) =>
      Object.fromEntries(
        TIME_RANGES.map((range, index) => [range, series[index]?.[pool]?.map(wire.toWireNetworkPoint)]),
      ),
    );
  });

  app.get(
    '/api/v1/index',
    {
      schema: { tags, summary: 'Every pool, by coin', response: responses(z.record(z.string(), wire.wireIndexEntry)) },
    },
    async (_, reply) => {
      const index = await readIndex();
      return sendAsIs(reply.header('cache-control', `public, max-age=${INDEX_MAX_AGE_SECONDS}`), index);
    },
  );

  app.get(
    '/:coin/api/v1/pool/info',
    { schema: { tags, summary: "A pool's settings and figures", params, response: responses(wire.wirePool) } },
    async ({ params }, reply) => sendPool(reply, await only(source.details([await requirePool(mining, params.coin)]))),
  );

  app.get(
    '/:coin/api/v1/pool/hashrate',
    {
      schema: {
        tags,
        summary: "A pool's hashrate over a day",
        params,
        response: responses(z.array(wire.wireHashratePoint)),
      },
    },
    async ({ params }, reply) => {
      const pool = await requirePool(mining, params.coin);
      return sendHashrates(reply, await only(source.poolCharts([pool], lastFinished(clock.now(), BUCKETS_A_DAY))));
    },
  );

  app.get(
    '/:coin/api/v1/pool/topminers',
    {
      schema: {
        tags,
        summary: `The ${TOP_MINERS} fastest miners`,
        params,
        response: responses(z.array(wire.wireTopMiner)),
      },
    },
    async ({ params }, reply) =>
      sendTopMiners(reply, await only(source.topMiners([await requirePool(mining, params.coin)], TOP_MINERS))),
  );

  app.get(
    '/:coin/api/v1/pool/topsoftware',
    {
      schema: {
        tags,
        summary: 'The programs that do the most work',
        params,
        response: responses(z.array(wire.wireSoftware)),
      },
    },
    async ({ params }, reply) =>
      sendAsIs(reply, await only(source.topSoftware([await requirePool(mining, params.coin)]))),
  );

  app.get(
    '/:coin/api/v1/pool/blocks',
    {
      schema: {
        tags,
        summary: "A pool's blocks, newest first",
        params,
        querystring: pageQuery,
        response: responses(wirePage(wire.wireBlock)),
      },
    },
    async ({ params, query }) =>
      toWirePage(
        source.poolBlocks([await requirePool(mining, params.coin)], numberedPage(query.page)),
        wire.toWireBlock,
      ),
  );

  app.get(
    '/api/v1/coin/:coin/info',
    {
      schema: {
        tags,
        summary: 'Facts about a coin',
        params,
        response: responses(z.object({ algo: z.string(), launch_year: z.int() })),
      },
    },
    async ({ params }) => {
      const pool = await requirePool(mining, params.coin);
      return { algo: pool.algo ?? '', launch_year: (await only(source.launchYears([pool]))) ?? 0 };
    },
  );

  app.get(
    '/api/v1/coin/:coin/price/chart',
    {
      schema: {
        tags,
        summary: "A coin's prices",
        params,
        querystring: z.object({ time_range: timeRange }),
        response: responses(z.array(wire.wirePricePoint)),
      },
    },
    async ({ params, query }, reply) =>
      sendAsIs(reply, await only(source.readings([await requirePool(mining, params.coin)], 'price', query.time_range))),
  );

  app.get(
    '/api/v1/net/stats/:coin',
    {
      schema: {
        tags,
        summary: "A network's hashrate and difficulty",
        params,
        response: responses(z.record(z.enum(TIME_RANGES), z.array(wire.wireNetworkPoint))),
      },
    },
    async ({ params }, reply) => sendAsIs(reply, await only(readNetworks([await requirePool(mining, params.coin)]))),
  );
};
