import type { Clock } from '../../clock.ts';
import type { Page } from '../../page.ts';
import { BUCKETS_A_DAY, lastFinished } from '../buckets.ts';
import type { ChartPoint, Payout, Worker } from '../miner.ts';
import { only } from '../reads.ts';
import type { MiningSource } from '../source.ts';

const PAYOUTS_A_READ = 1000;

function addCharts(sums: ChartPoint[], points: readonly ChartPoint[]): ChartPoint[] {
  return sums.map((sum, index) => ({
    ...sum,
    hashrate: sum.hashrate + (points[index]?.hashrate ?? 0),
    shares: (sum.shares ?? 0) + (points[index]?.shares ?? 0),
  }));
}

/** The reads of one miner by name, which the batched ones add up to. */
export function readsByName(
  source: Pick<MiningSource, 'miners' | 'charts' | 'payouts'>,
  clock: Clock,
): Pick<MiningSource, 'activeWorkers' | 'namedChart' | 'allPayouts'> {
  return {
    activeWorkers: async (name) =>
      (await only(source.miners([name])))?.workers.filter(({ isActive }) => isActive) ?? [],

    async namedChart(name, days, { worker, scheme } = {}) {
      const miner = await only(source.miners([name]));
      if (!miner) return [];
      const isMeant = (each: Worker): boolean => each.name === worker && (scheme ?? each.scheme) === each.scheme;
      const subjects = worker === undefined ? [miner] : miner.workers.filter(isMeant);
      const [first = [], ...others] = await source.charts(subjects, lastFinished(clock.now(), days * BUCKETS_A_DAY));
      return others.reduce(addCharts, first);
    },

    async *allPayouts(name) {
      let page: Page<Payout> | undefined;
      do {
        page = await only(source.payouts([name], { first: PAYOUTS_A_READ, after: page?.endCursor }));
        yield page.items;
      } while (page.hasNextPage);
    },
  };
}
