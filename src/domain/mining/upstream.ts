import type { Clock } from '../clock.ts';
import type { Environment } from '../environment.ts';
import { refuse } from '../errors.ts';
import { path } from '../upstream/path.ts';
import { PublicReads } from '../upstream/public-reads.ts';
import { Upstream } from '../upstream/upstream.ts';
import type { Amount } from './amount.ts';
import { BUCKET_MS, BUCKETS_A_DAY, type BucketRange, bucketOf, KEPT_DAYS } from './buckets.ts';
import type { Balance, ChartPoint, Miner, MinerName, Worker } from './miner.ts';
import { ADDRESS, keyOf } from './names.ts';
import { type Pool, type Readings, TIME_RANGES, type TimeRange } from './pool.ts';
import type { MiningSource } from './source.ts';
import { readPage } from './upstream-pages.ts';
import * as shapes from './upstream-shapes.ts';

export interface MiningUpstream {
  readonly source: MiningSource;
  /** Resolves to whether the upstream took `ip` for proof. */
  setThreshold(name: MinerName, threshold: Amount, ip: string): Promise<boolean>;
}

type PoolReads =
  | 'pools'
  | 'figures'
  | 'details'
  | 'launchYears'
  | 'poolCharts'
  | 'topMiners'
  | 'topSoftware'
  | 'poolBlocks'
  | 'latest'
  | 'readings';
type MinerReads =
  | 'miners'
  | 'activeWorkers'
  | 'charts'
  | 'namedChart'
  | 'balances'
  | 'earnings'
  | 'rewardCharts'
  | 'payouts'
  | 'allPayouts'
  | 'minerBlocks';

/** The REST API has no batches, so a list's calls go out side by side. */
function each<Subject, Args extends unknown[], Value>(
  read: (subject: Subject, ...args: Args) => Promise<Value>,
): (subjects: readonly Subject[], ...args: Args) => Promise<Value[]> {
  return (subjects, ...args) => Promise.all(subjects.map((subject) => read(subject, ...args)));
}

function minerPath({ pool, address }: MinerName, resource: string): string {
  return path`/${pool.coin}/api/v1/miner/${resource}/${address}`;
}

/** How many days of chart reach back to the start of `range`. */
function daysFor(clock: Clock, { from, to }: BucketRange): number {
  const open = bucketOf(clock.now());
  if (to > open) refuse('UNSUPPORTED', 'The mining upstream tells nothing of the open bucket or of rejected shares.');
  return Math.min(KEPT_DAYS, Math.ceil((open - from) / BUCKETS_A_DAY));
}

function within({ from, to }: BucketRange, points: ChartPoint[]): ChartPoint[] {
  return points.filter(({ timestamp }) => timestamp >= from * BUCKET_MS && timestamp < to * BUCKET_MS);
}

function poolReads(reads: PublicReads, clock: Clock): Pick<MiningSource, PoolReads> {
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

function minerReads(reads: PublicReads, clock: Clock): Pick<MiningSource, MinerReads> {
  const payoutsPath = (name: MinerName, page: number): string => `${minerPath(name, 'payouts')}?page=${page}`;

  async function workersOf({ pool, address }: MinerName): Promise<Omit<Worker, 'miner'>[]> {
    const { results } = await reads.get(path`/${pool.coin}/api/v3/miner/workers/${address}`, shapes.workers);
    return results.toSorted((a, b) => ((a.name === b.name ? a.scheme < b.scheme : a.name < b.name) ? -1 : 1));
  }

  async function balanceOf(name: MinerName): Promise<Balance> {
    return { ...(await reads.get(minerPath(name, 'balance'), shapes.balance)), pool: name.pool };
  }

  const namedChart: MiningSource['namedChart'] = (name, days, { worker, scheme } = {}) => {
    const ofWorker = worker === undefined ? '' : path`/${worker}` + (scheme ? `/${scheme}` : '');
    return reads.get(minerPath(name, 'chart') + ofWorker + (days > 1 ? `?days=${days}` : ''), shapes.chart);
  };

  /** The API answers a stranger with zeros, just as it does a miner who has left and been paid in full. */
  async function hasPast(name: MinerName): Promise<boolean> {
    const [payouts, chart] = await Promise.all([reads.get(payoutsPath(name, 1), shapes.payouts), namedChart(name, 1)]);
    return payouts.count > 0 || chart.some(({ hashrate }) => hashrate > 0);
  }

  async function findMiner({ pool, address }: MinerName): Promise<Miner | null> {
    const name = { pool, address };
    if (!ADDRESS.test(address)) return null;
    const [rigs, balance] = await Promise.all([workersOf(name), balanceOf(name)]);
    if (rigs.length === 0 && balance.total === '0' && !(await hasPast(name))) return null;
    const workers: Worker[] = [];
    const miner = {
      ...name,
      balance,
      workers,
      hashrate: rigs.reduce((sum, rig) => sum + rig.hashrate, 0),
      updatedAt: null,
    };
    for (const rig of rigs) workers.push({ ...rig, miner });
    return miner;
  }

  return {
    namedChart,
    miners: each(findMiner),
    balances: each(balanceOf),
    activeWorkers: async (name) => (await workersOf(name)).filter(({ isActive }) => isActive),
    charts: each(async (subject, range) => {
      const days = daysFor(clock, range);
      const points =
        'scheme' in subject
          ? namedChart(subject.miner, days, { worker: subject.name, scheme: subject.scheme })
          : namedChart(subject, days);
      return within(range, await points);
    }),
    earnings: each((name) => reads.get(`${minerPath(name, 'payouts')}/stats`, shapes.earnings)),
    rewardCharts: each((name) => reads.get(minerPath(name, 'reward-chart'), shapes.rewards)),
    payouts: each((miner, request) =>
      readPage(
        reads,
        {
          pathOf: (page) => payoutsPath(miner, page),
          shape: shapes.payouts,
          toItem: (payout) => ({ ...payout, miner }),
        },
        request,
      ),
    ),
    async *allPayouts(name) {
      yield await reads.get(`${minerPath(name, 'payouts')}/csv`, shapes.payoutsCsv, 'CSV');
    },
    minerBlocks: each(({ pool, address }, request) => {
      const pathOf = (page: number): string =>
        `${minerPath({ pool, address }, 'blocks')}?page=${page}${request.scheme ? `&scheme=${request.scheme}` : ''}`;
      return readPage(
        reads,
        { pathOf, shape: shapes.blocks, toItem: (block) => ({ ...block, pool, address }) },
        request,
      );
    }),
  };
}

export function miningUpstream(environment: Environment, baseUrl: string): MiningUpstream {
  const { clock } = environment;
  const upstream = new Upstream(environment, 'The mining upstream', baseUrl);
  const reads = new PublicReads(upstream, clock);
  return {
    source: {
      // So that a call which fails makes only its own field null.
      maxBatchSize: 1,
      poolChanges: reads,
      figureChanges: reads,
      recordChanges: reads,
      ...poolReads(reads, clock),
      ...minerReads(reads, clock),
    },

    async setThreshold(name, threshold, ip) {
      const answer = await upstream.call({
        path: minerPath(name, 'settings'),
        json: { threshold, ip_address: ip },
        key: keyOf(name),
      });
      if (answer.status === 403) return false;
      if (answer.status === 400)
        refuse('INVALID_INPUT', 'The mining upstream does not accept this threshold.', { field: 'threshold' });
      if (answer.status >= 300) upstream.unexpected(answer);
      await reads.forget(minerPath(name, 'balance'));
      return true;
    },
  };
}
