import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify/sync';
import { z } from 'zod';
import { KEPT_DAYS } from '../../domain/mining/buckets.ts';
import type { MinerName } from '../../domain/mining/miner.ts';
import { only, requirePool } from '../../domain/mining/reads.ts';
import type { Mining } from '../../domain/mining/service.ts';
import { setThreshold, thresholdProblems } from '../../domain/mining/thresholds.ts';
import { useEnvelope } from '../failure.ts';
import type { Routes } from '../routes.ts';
import {
  coinParams,
  errorsEnvelope,
  numberedPage,
  pageQuery,
  responses,
  schemeName,
  toWireErrors,
  toWirePage,
  wholeNumber,
  wirePage,
} from './conventions.ts';
import * as wire from './wire.ts';

const tags = ['Miners'];
const params = coinParams.extend({ address: z.string() });
const daysQuery = z.object({ days: wholeNumber(1, KEPT_DAYS, 1) });

/** Its values are checked by the domain, which names every fault at once. */
const settingsUpdate = z
  .object({
    threshold: z.unknown().optional().describe('Required: whole coins, as a string.'),
    ip_address: z.unknown().optional().describe("Required: the IPv4 address of the miner's busiest worker."),
  })
  .nullish();

/** The header comes with the first page, so that a failure to read it is still an error response. */
async function* payoutLines(mining: Mining, name: MinerName): AsyncGenerator<string> {
  let header = 'date,tx_id,address,amount\n';
  for await (const payouts of mining.source.allPayouts(name)) {
    const rows = payouts.map(({ paidAt, txid, amount }) => [wire.toSeconds(paidAt), txid, name.address, amount]);
    yield header + stringify(rows, { escape_formulas: true });
    header = '';
  }
}

export const minerRoutes: Routes = (app, domain) => {
  const { mining } = domain;
  const { source } = mining;
  useEnvelope(app, domain, errorsEnvelope);

  const nameIn = async ({ coin, address }: z.infer<typeof params>): Promise<MinerName> => ({
    pool: await requirePool(mining, coin),
    address,
  });

  app.get(
    '/:coin/api/v1/miner/chart/:address',
    {
      schema: {
        tags,
        summary: "A miner's hashrate",
        params,
        querystring: daysQuery,
        response: responses(z.array(wire.wireHashratePoint)),
      },
    },
    async ({ params, query }) => wire.toWireHashrates(await source.namedChart(await nameIn(params), query.days)),
  );

  const workerParams = params.extend({ worker: z.string() });
  const workerChart = { tags, querystring: daysQuery, response: responses(z.array(wire.wireWorkerPoint)) };
  app.get(
    '/:coin/api/v1/miner/chart/:address/:worker',
    { schema: { ...workerChart, summary: "A worker's hashrate and shares", params: workerParams } },
    async ({ params, query }) =>
      wire.toWireWorkerPoints(await source.namedChart(await nameIn(params), query.days, params)),
  );
  app.get(
    '/:coin/api/v1/miner/chart/:address/:worker/:scheme',
    {
      schema: {
        ...workerChart,
        summary: 'The same, under one scheme',
        params: workerParams.extend({ scheme: schemeName }),
      },
    },
    async ({ params, query }) =>
      wire.toWireWorkerPoints(await source.namedChart(await nameIn(params), query.days, params)),
  );

  app.get(
    '/:coin/api/v3/miner/workers/:address',
    { schema: { tags, summary: "A miner's active workers", params, response: responses(wirePage(wire.wireWorker)) } },
    async ({ params }) => {
      const results = (await source.activeWorkers(await nameIn(params))).map(wire.toWireWorker);
      return { count: results.length, results };
    },
  );

  app.get(
    '/:coin/api/v1/miner/balance/:address',
    { schema: { tags, summary: "A miner's balance", params, response: responses(wire.wireBalance) } },
    async ({ params }) => wire.toWireBalance(await only(source.balances([await nameIn(params)]))),
  );

  app.get(
    '/:coin/api/v1/miner/payouts/:address',
    {
      schema: {
        tags,
        summary: "A miner's payouts, newest first",
        params,
        querystring: pageQuery,
        response: responses(wirePage(wire.wirePayout)),
      },
    },
    async ({ params, query }) =>
      toWirePage(source.payouts([await nameIn(params)], numberedPage(query.page)), wire.toWirePayout),
  );

  app.get(
    '/:coin/api/v1/miner/payouts/:address/stats',
    {
      schema: {
        tags,
        summary: 'What a miner has earned and been paid',
        params,
        response: responses(wire.wirePayoutStats),
      },
    },
    async ({ params }) => {
      const { paid, unpaid, week, month } = await only(source.earnings([await nameIn(params)]));
      return { paid: Number(paid), unpaid: Number(unpaid), reward: { week: Number(week), month: Number(month) } };
    },
  );

  app.get(
    '/:coin/api/v1/miner/payouts/:address/csv',
    {
      schema: {
        tags,
        summary: "All of a miner's payouts as CSV",
        params,
        response: responses(z.unknown().describe('`text/csv`, with the columns `date,tx_id,address,amount`.')),
      },
    },
    async ({ params }, reply) => {
      const lines = Readable.from(payoutLines(mining, await nameIn(params)), { objectMode: false });
      return reply
        .type('text/csv; charset=utf-8')
        .header('content-disposition', 'attachment; filename="payouts.csv"')
        .send(lines);
    },
  );

  app.get(
    '/:coin/api/v1/miner/blocks/:address',
    {
      schema: {
        tags,
        summary: 'The blocks that a miner has found, newest first',
        params,
        querystring: pageQuery.extend({ scheme: schemeName }),
        response: responses(wirePage(wire.wireMinerBlock)),
      },
    },
    async ({ params, query: { page, scheme } }) =>
      toWirePage(source.minerBlocks([await nameIn(params)], { ...numberedPage(page), scheme }), wire.toWireMinerBlock),
  );

  app.get(
    '/:coin/api/v1/miner/reward-chart/:address',
    {
      schema: {
        tags,
        summary: `A miner's rewards on each of ${KEPT_DAYS} days`,
        params,
        response: responses(z.array(wire.wireRewardPoint)),
      },
    },
    async ({ params }) =>
      (await only(source.rewardCharts([await nameIn(params)]))).map(({ timestamp, amount }) => ({
        date: wire.toSeconds(timestamp),
        reward: Number(amount),
      })),
  );

  app.get(
    '/:coin/api/v1/miner/settings/:address',
    {
      schema: {
        tags,
        summary: "A miner's payout threshold",
        params,
        response: responses(z.object({ threshold: z.string() })),
      },
    },
    async ({ params }) => ({ threshold: (await only(source.balances([await nameIn(params)]))).threshold }),
  );

  app.post(
    '/:coin/api/v1/miner/settings/:address',
    {
      schema: {
        tags,
        summary: "Set a miner's payout threshold",
        params,
        body: settingsUpdate,
        response: responses(z.object({})),
      },
    },
    async (request, reply) => {
      const caller = await request.identify();
      const name = await nameIn(request.params);
      const input = { threshold: request.body?.threshold, ipAddress: request.body?.ip_address };
      const problems = thresholdProblems(caller, await only(source.details([name.pool])), input);
      if (problems.length > 0)
        return reply.code(400).send(toWireErrors(problems.map(({ message, details }) => ({ message, ...details }))));
      await setThreshold(mining, caller, name, input);
      return {};
    },
  );
};
