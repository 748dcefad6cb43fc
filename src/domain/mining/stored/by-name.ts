import type { Clock } from '../../clock.ts';
import type { Page } from '../../page.ts';
import { BUCKETS_A_DAY, lastFinished } from '../buckets.ts';
import type { Payout, Worker } from '../miner.ts';
import { only } from '../reads.ts';
import type { MiningSource } from '../source.ts';

const PAYOUTS_A_READ = 1000;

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
      return others.reduce(
        (sums, points) =>
          sums.map((sum, index) => ({
            ...sum,
            hashrate: sum.hashrate + (points[index]?.hashrate ?? 0),
            shares: (sum.shares ?? 0) + (points[index]?.shares ?? 0),
          })),
        first,
      );
    },

    async *allPayouts(name) {
      for (let after: string | null = null, hasMore = true; hasMore; ) {
        const page: Page<Payout> = await only(source.payouts([name], { first: PAYOUTS_A_READ, after }));
        yield page.items;
        [after, hasMore] = [page.endCursor, page.hasNextPage];
      }
    },
  };
}
