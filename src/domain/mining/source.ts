import type { Versioned } from '../../storage/topic.ts';
import type { Page, PageRequest } from '../page.ts';
import type { BucketRange } from './buckets.ts';
import type { Balance, ChartPoint, Earnings, Miner, MinerName, Payout, RewardPoint, Worker } from './miner.ts';
import type {
  Block,
  Pool,
  PoolDetails,
  PoolFigures,
  Readings,
  Scheme,
  SoftwareShare,
  TimeRange,
  TopMiner,
} from './pool.ts';

/** A page of a list that is newest first. `skip` serves numbered pages. */
export interface ListRequest extends PageRequest {
  readonly skip?: number;
}

export interface BlockRequest extends ListRequest {
  readonly scheme?: Scheme | null | undefined;
}

/** The workers of one name, under one scheme or all together. */
export interface WorkerName {
  readonly worker?: string;
  readonly scheme?: Scheme | undefined;
}

export interface PoolSource {
  /** By slug, in the slugs' order. */
  pools(): Promise<ReadonlyMap<string, Pool>>;
  figures(pools: readonly Pool[]): Promise<PoolFigures[]>;
  details(pools: readonly Pool[]): Promise<PoolDetails[]>;
  launchYears(pools: readonly Pool[]): Promise<(number | null)[]>;
  poolCharts(pools: readonly Pool[], range: BucketRange): Promise<ChartPoint[][]>;
  topMiners(pools: readonly Pool[], count: number): Promise<(readonly TopMiner[])[]>;
  topSoftware(pools: readonly Pool[]): Promise<(readonly SoftwareShare[])[]>;
  poolBlocks(pools: readonly Pool[], request: ListRequest): Promise<Page<Block>[]>;
  latest<Kind extends keyof Readings>(pools: readonly Pool[], kind: Kind): Promise<(Readings[Kind] | null)[]>;
  readings<Kind extends keyof Readings>(
    pools: readonly Pool[],
    kind: Kind,
    range: TimeRange,
  ): Promise<(readonly Readings[Kind][])[]>;
}

export interface MinerSource {
  miners(names: readonly MinerName[]): Promise<(Miner | null)[]>;
  charts(subjects: readonly (Miner | Worker)[], range: BucketRange): Promise<ChartPoint[][]>;
  balances(names: readonly MinerName[]): Promise<Balance[]>;
  earnings(names: readonly MinerName[]): Promise<Earnings[]>;
  /** A point for each of the last 31 days. */
  rewardCharts(names: readonly MinerName[]): Promise<RewardPoint[][]>;
  payouts(names: readonly MinerName[], request: ListRequest): Promise<Page<Payout>[]>;
  minerBlocks(names: readonly MinerName[], request: BlockRequest): Promise<Page<Block>[]>;

  activeWorkers(name: MinerName): Promise<Omit<Worker, 'miner'>[]>;
  /** A miner's chart, or that of some of its workers. */
  namedChart(name: MinerName, days: number, workers?: WorkerName): Promise<ChartPoint[]>;
  /** Newest first, many at a time. */
  allPayouts(name: MinerName): AsyncIterable<readonly Pick<Payout, 'paidAt' | 'txid' | 'amount'>[]>;
}

/**
 * Where mining data is read from. A method that takes a list answers for each of its items, in their order.
 * Pools, miners and workers given to it are those that it returned. An unknown miner has zeros and empty lists.
 */
export interface MiningSource extends PoolSource, MinerSource {
  /** The longest list that is worth asking about at once. */
  readonly maxBatchSize: number;
  /** Follows the pools' settings. */
  readonly poolChanges: Versioned;
  /** Follows what is derived from shares, and the clock. */
  readonly figureChanges: Versioned;
  /** Follows blocks, money, thresholds and readings. */
  readonly recordChanges: Versioned;
}
