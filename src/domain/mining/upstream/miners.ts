import type { Clock } from '../../clock.ts';
import { path } from '../../upstream/path.ts';
import type { PublicReads } from '../../upstream/public-reads.ts';
import { type Balance, byNameAndScheme, type Miner, type MinerName, type Worker } from '../miner.ts';
import { ADDRESS } from '../names.ts';
import type { MinerSource } from '../source.ts';
import { daysFor, within } from './chart-range.ts';
import { each } from './each.ts';
import { readPage } from './pages.ts';
import * as shapes from './shapes.ts';

export function minerPath({ pool, address }: MinerName, resource: string): string {
  return path`/${pool.coin}/api/v1/miner/${resource}/${address}`;
}

export function minerReads(reads: PublicReads, clock: Clock): MinerSource {
  const payoutsPath = (name: MinerName, page: number): string => `${minerPath(name, 'payouts')}?page=${page}`;

  async function workersOf({ pool, address }: MinerName): Promise<Omit<Worker, 'miner'>[]> {
    const { results } = await reads.get(path`/${pool.coin}/api/v3/miner/workers/${address}`, shapes.workers);
    return results.toSorted(byNameAndScheme);
  }

  async function balanceOf(name: MinerName): Promise<Balance> {
    return { ...(await reads.get(minerPath(name, 'balance'), shapes.balance)), pool: name.pool };
  }

  const namedChart: MinerSource['namedChart'] = (name, days, { worker, scheme } = {}) => {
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
