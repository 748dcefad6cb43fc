import { z } from 'zod';
import { SECOND } from '../../domain/clock.ts';
import {
  type Balance,
  type ChartPoint,
  PAYOUT_STATUSES,
  type Payout,
  reachedPercent,
  type Worker,
} from '../../domain/mining/miner.ts';
import {
  BLOCK_STATUSES,
  type Block,
  type NetworkPoint,
  type Pool,
  type PoolDetails,
  type PoolFigures,
  SCHEMES,
  type Scheme,
  type TopMiner,
} from '../../domain/mining/pool.ts';

const FEE_TYPES = { pps: 'pps+', prop: 'prop', solo: 'solo' } as const;

const milliseconds = z.int().describe('Milliseconds since 1970.');
const seconds = z.int().describe('Seconds since 1970.');
const hashrate = z.number().describe('Hashes a second.');
const coins = z.number().describe('Whole coins.');
const fraction = z.number().describe('A fraction: 1 is 100%.');

export function toSeconds(time: number): number {
  return Math.floor(time / SECOND);
}

export const wireIndexEntry = z.object({
  ticker: z.string(),
  name: z.string().nullable(),
  algo: z.string().nullable(),
  hashrate,
  minpay: coins,
  workers: z.int(),
  commission: z.record(z.string(), fraction),
  directMining: z.boolean(),
});

export function toWireIndexEntry(pool: Pool, { hashrate, workerCount }: PoolFigures): z.infer<typeof wireIndexEntry> {
  const { ticker, name, algo, minpay, directMining } = pool;
  const rates = Object.entries(pool.commission).map(([scheme, rate]) => [
    FEE_TYPES[scheme as Scheme].toUpperCase(),
    rate,
  ]);
  return {
    ticker,
    name,
    algo,
    hashrate,
    minpay: Number(minpay),
    workers: workerCount,
    commission: Object.fromEntries(rates),
    directMining,
  };
}

export const wirePool = z.object({
  ticker: z.string(),
  name: z.string(),
  hashrate,
  miners: z.int(),
  workers: z.int(),
  fee_type: z.enum(FEE_TYPES),
  fee: fraction,
  minpay: coins,
  defpay: coins,
  maxpay: coins,
  commission: fraction,
  modes: z.array(z.string()).readonly(),
  nh_force_solo: z.boolean(),
  blocks_for_maturation: z.int(),
  block_time: z.number().describe('Seconds.'),
  height: z.int(),
  directMining: z.boolean(),
  servers: z.array(z.object({ host: z.string(), port: z.int(), region: z.string() })).readonly(),
});

export function toWirePool(pool: PoolDetails): z.infer<typeof wirePool> {
  return {
    ticker: pool.ticker,
    name: pool.name,
    hashrate: pool.hashrate,
    miners: pool.minerCount,
    workers: pool.workerCount,
    fee_type: FEE_TYPES[pool.feeType],
    fee: pool.fee,
    minpay: Number(pool.minpay),
    defpay: Number(pool.defpay),
    maxpay: Number(pool.maxpay),
    commission: pool.commission[pool.feeType] ?? pool.fee,
    modes: pool.modes,
    nh_force_solo: pool.nhForceSolo,
    blocks_for_maturation: pool.blocksForMaturation ?? 0,
    block_time: pool.blockTime ?? 0,
    height: pool.height ?? 0,
    directMining: pool.directMining,
    servers: pool.servers,
  };
}

export const wireHashratePoint = z.object({ timestamp: milliseconds, hashrate });

export function toWireHashrates(points: readonly ChartPoint[]): z.infer<typeof wireHashratePoint>[] {
  return points.map(({ timestamp, hashrate }) => ({ timestamp, hashrate }));
}

export const wireWorkerPoint = wireHashratePoint.extend({ shares: z.number() });

export function toWireWorkerPoints(points: readonly ChartPoint[]): z.infer<typeof wireWorkerPoint>[] {
  return points.map(({ timestamp, hashrate, shares }) => ({ timestamp, hashrate, shares: shares ?? 0 }));
}

export const wireTopMiner = z.object({ name: z.string(), hashrate, workers: z.int(), is_operator: z.boolean() });

export function toWireTopMiner({ address, hashrate, workerCount, isOperator }: TopMiner): z.infer<typeof wireTopMiner> {
  return { name: address, hashrate, workers: workerCount, is_operator: isOperator };
}

export const wireSoftware = z.object({ name: z.string(), share: fraction });

export const wireBlock = z.object({
  date: seconds,
  height: z.int(),
  hash: z.string(),
  reward: coins,
  status: z.enum(BLOCK_STATUSES),
});

export function toWireBlock({ foundAt, height, hash, reward, status }: Block): z.infer<typeof wireBlock> {
  return { date: toSeconds(foundAt), height, hash, reward: Number(reward), status };
}

export const wireMinerBlock = wireBlock.extend({
  worker: z.string(),
  scheme: z.enum([...SCHEMES, '']),
  miner_effort: fraction,
});

export function toWireMinerBlock(block: Block): z.infer<typeof wireMinerBlock> {
  const { worker, scheme, effort } = block;
  return { ...toWireBlock(block), worker: worker ?? '', scheme: scheme ?? '', miner_effort: effort ?? 0 };
}

export const wireBalance = z.object({
  total: coins,
  threshold: coins,
  reached_pct: z.number().describe('From 0 to 100.'),
  unconfirmed: coins,
  confirmed: coins,
});

export function toWireBalance(balance: Balance): z.infer<typeof wireBalance> {
  return {
    total: Number(balance.total),
    threshold: Number(balance.threshold),
    reached_pct: reachedPercent(balance),
    unconfirmed: Number(balance.unconfirmed),
    confirmed: Number(balance.confirmed),
  };
}

export const wirePayout = z.object({
  date: seconds,
  received: coins,
  txid: z.string(),
  status: z.enum(PAYOUT_STATUSES),
});

export function toWirePayout({ paidAt, amount, txid, status }: Payout): z.infer<typeof wirePayout> {
  return { date: toSeconds(paidAt), received: Number(amount), txid, status };
}

export const wirePayoutStats = z.object({
  paid: coins,
  unpaid: coins,
  reward: z.object({ week: coins, month: coins }),
});
export const wireRewardPoint = z.object({ date: seconds, reward: coins });

export const wireWorker = z.object({
  worker: z.string(),
  scheme: z.enum(SCHEMES),
  hashrate,
  shares: z.number(),
  last_share: milliseconds,
});

export function toWireWorker({
  name,
  scheme,
  hashrate,
  shares,
  lastShareAt,
}: Omit<Worker, 'miner'>): z.infer<typeof wireWorker> {
  return { worker: name, scheme, hashrate, shares, last_share: lastShareAt ?? 0 };
}

export const wirePricePoint = z.object({ timestamp: milliseconds, price: z.number().describe('US dollars.') });
export const wireNetworkPoint = z.object({ timestamp: milliseconds, net_hashrate: hashrate, difficulty: z.number() });

export function toWireNetworkPoint({
  timestamp,
  hashrate,
  difficulty,
}: NetworkPoint): z.infer<typeof wireNetworkPoint> {
  return { timestamp, net_hashrate: hashrate, difficulty };
}
