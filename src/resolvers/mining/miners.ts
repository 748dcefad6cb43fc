import type { ArgBuilder, ArgumentRef } from '@pothos/core';
import { parseTonAddress } from '../../domain/addresses/ton-address.ts';
import { KEPT_DAYS } from '../../domain/mining/buckets.ts';
import type { Miner } from '../../domain/mining/miner.ts';
import { findPool, requireMiner, requirePool } from '../../domain/mining/reads.ts';
import type { BlockRequest } from '../../domain/mining/source.ts';
import { setThreshold } from '../../domain/mining/thresholds.ts';
import { type PageRequest, pageOfList } from '../../domain/page.ts';
import { TonAddressType } from '../../schema/addresses.ts';
import { builder, type Types } from '../../schema/builder.ts';
import type { Context } from '../../schema/context.ts';
import { shared } from '../../schema/marks.ts';
import {
  BalanceType,
  EarningsType,
  MinerType,
  PayoutConnection,
  PayoutType,
  RewardPointType,
  WorkerConnection,
  WorkerType,
} from '../../schema/mining/miners.ts';
import { BlockConnection } from '../../schema/mining/pools.ts';
import { SchemeType } from '../../schema/mining/values.ts';
import { attempt, payloadType } from '../../schema/payload.ts';
import { paging } from '../paging.ts';
import { addWorkFields, fromSource, loadMiner, readsMiner, readsRecords, recordPaging } from './fields.ts';
import { priceOf } from './pools.ts';

type Miners = readonly Miner[];

const workerPaging = paging({ max: 1000 });

const loadPayouts = fromSource((source, miners: Miners, request: PageRequest) => source.payouts(miners, request));
const loadBlocks = fromSource((source, miners: Miners, request: BlockRequest) => source.minerBlocks(miners, request));
const loadEarnings = fromSource((source, miners: Miners) => source.earnings(miners));
const loadRewards = fromSource((source, miners: Miners) => source.rewardCharts(miners));

export function minerArgs(t: { arg: ArgBuilder<Types> }): Record<'coin' | 'address', ArgumentRef<Types, string>> {
  return {
    coin: t.arg.string({ description: "The coin's slug.", required: true }),
    address: t.arg.string({
      description: 'The wallet address. `0x…` and TON addresses match in any of their spellings.',
      required: true,
    }),
  };
}

export async function minerAt(
  context: Context,
  { coin, address }: { coin: string; address: string },
): Promise<Miner | null> {
  const pool = await findPool(context.domain.mining, coin);
  return pool && loadMiner(context, { pool, address: address.trim() });
}

builder.queryField('miner', (t) =>
  t.field({
    description: 'A miner, or null if no such pool knows the address.',
    type: MinerType,
    nullable: true,
    args: minerArgs(t),
    extensions: readsMiner,
    resolve: (_, args, context) => minerAt(context, args),
  }),
);

addWorkFields(MinerType, (source, miners, range) => source.charts(miners, range));
addWorkFields(WorkerType, (source, workers, range) => source.charts(workers, range));

builder.objectFields(MinerType, (t) => ({
  tonAddress: t.field({
    description: 'Every spelling of its address. Null unless that is a TON address.',
    type: TonAddressType,
    nullable: true,
    extensions: shared(),
    resolve: ({ address }) => parseTonAddress(address),
  }),
  workers: t.field({
    description:
      'Its workers of the last 31 days, offline ones too, by name. An upstream server may list only active ones.',
    type: WorkerConnection,
    args: {
      isActive: t.arg.boolean({ description: 'Only active workers, or only offline ones.' }),
      name: t.arg.string({ description: 'Only workers of this name.' }),
      ...workerPaging.args(t),
    },
    extensions: { ...shared(), size: workerPaging.size },
    resolve: ({ workers }, args) =>
      pageOfList(
        workers.filter(
          ({ isActive, name }) => isActive === (args.isActive ?? isActive) && name === (args.name ?? name),
        ),
        workerPaging.request(args),
        ({ scheme, name }) => `${scheme} ${name}`,
      ),
  }),
  payouts: t.field({
    description: 'Its payouts, newest first.',
    type: PayoutConnection,
    nullable: true,
    args: recordPaging.args(t),
    extensions: { ...readsRecords, size: recordPaging.size },
    resolve: (miner, args, context) => loadPayouts(context, miner, recordPaging.request(args)),
  }),
  blocks: t.field({
    description: 'The blocks that it has found, newest first.',
    type: BlockConnection,
    nullable: true,
    args: {
      scheme: t.arg({ description: 'Only those found under this scheme.', type: SchemeType }),
      ...recordPaging.args(t),
    },
    extensions: { ...readsRecords, size: recordPaging.size },
    resolve: (miner, args, context) =>
      loadBlocks(context, miner, { ...recordPaging.request(args), scheme: args.scheme }),
  }),
  earnings: t.field({
    description: 'What it has earned and been paid.',
    type: EarningsType,
    nullable: true,
    extensions: readsRecords,
    resolve: (miner, _, context) => loadEarnings(context, miner),
  }),
  rewardChart: t.field({
    description: `Its rewards on each of ${KEPT_DAYS} days, up to today.`,
    type: [RewardPointType],
    nullable: true,
    extensions: { ...readsRecords, size: KEPT_DAYS },
    resolve: (miner, _, context) => loadRewards(context, miner),
  }),
}));

builder.objectField(BalanceType, 'totalUsd', (t) =>
  t.float({
    description: 'What `total` is worth in US dollars at the latest price. Null until a price has been fed in.',
    nullable: true,
    extensions: readsRecords,
    resolve: async ({ pool, total }, _, context) => {
      const price = await priceOf(context, pool);
      return price === undefined ? null : price * Number(total);
    },
  }),
);

builder.objectField(PayoutType, 'miner', (t) =>
  t.field({
    description: 'Whom it was paid to.',
    type: MinerType,
    nullable: true,
    extensions: readsMiner,
    resolve: ({ miner }, _, context) => loadMiner(context, miner),
  }),
);

export const MinerPayload = payloadType<{ miner: Miner | null }>(
  'MinerPayload',
  'The outcome of a change that concerns a miner.',
  (t) => ({
    miner: t.expose('miner', { description: 'The miner as it is now.', type: MinerType, nullable: true }),
  }),
);

const ThresholdInput = builder.inputType('MinerThresholdInput', {
  description: 'A new payout threshold, with the proof of who is asking.',
  fields: (t) => ({
    coin: t.string({ description: "The coin's slug.", required: true }),
    address: t.string({ description: "The miner's wallet address.", required: true }),
    threshold: t.field({
      description: "In coins, from the pool's `minPayout` to its `maxPayout`.",
      type: 'Decimal',
      required: true,
    }),
    ipAddress: t.string({
      description: "The IPv4 address of the miner's busiest worker in the last 24 hours. Administrators need none.",
    }),
  }),
});

builder.mutationField('minerThresholdUpdate', (t) =>
  t.field({
    description:
      'Sets the balance at which a miner is paid. A wrong IP address is a `FORBIDDEN` error, and wrong guesses are limited.',
    type: MinerPayload,
    args: { input: t.arg({ description: 'The miner and its new threshold.', type: ThresholdInput, required: true }) },
    resolve: (_, { input }, { domain: { mining }, caller }) =>
      attempt(async () => {
        const { coin, address } = input;
        await setThreshold(mining, caller, { pool: await requirePool(mining, coin), address: address.trim() }, input);
        return { miner: await requireMiner(mining, coin, address) };
      }),
  }),
);
