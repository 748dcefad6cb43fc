import { anyOf, type Topic } from '../../../storage/topic.ts';
import { boundaries, type Clock } from '../../clock.ts';
import { remember } from '../../remember.ts';
import { TICK_MS } from '../buckets.ts';
import { rememberByPool } from '../remember-by-pool.ts';
import type { MiningSource } from '../source.ts';
import type { MiningStore } from '../tables.ts';
import { storedBlocks } from './blocks.ts';
import { readsByName } from './by-name.ts';
import { storedFigures } from './figures.ts';
import { storedMiners } from './miners.ts';
import { storedPayouts } from './payouts.ts';
import { readPools, type StoredPool } from './pools.ts';
import { storedReadings } from './readings.ts';
import { storedEarnings } from './statements.ts';
import { storedTopLists } from './top-lists.ts';

export type MiningTopics = Readonly<Record<'pools' | 'work' | 'blocks' | 'money' | 'readings', Topic>>;

export function storedSource(store: MiningStore, clock: Clock, topics: MiningTopics): MiningSource {
  const ticks = boundaries(clock, TICK_MS);
  const figureChanges = anyOf([topics.pools, topics.work, ticks]);
  const figures = storedFigures(store, clock, figureChanges);
  const readings = storedReadings(store, clock, anyOf([topics.readings, ticks]));
  const miners = { ...storedMiners(store, clock), ...storedPayouts(store) };
  const allPools = remember(topics.pools, () => readPools(store.db));
  return {
    maxBatchSize: Number.POSITIVE_INFINITY,
    poolChanges: topics.pools,
    figureChanges,
    recordChanges: anyOf([topics.pools, topics.blocks, topics.money, topics.readings, ticks]),
    pools: allPools,
    details: rememberByPool(anyOf([figureChanges, topics.readings]), async (asked: readonly StoredPool[]) => {
      // The pools that were passed may be older than the version that this answer is kept under.
      const current = await allPools();
      const pools = asked.map((pool) => current.get(pool.coin) ?? pool);
      const [tallies, networks] = await Promise.all([figures.figures(pools), readings.latest(pools, 'network')]);
      return tallies.map((tally, index) => ({
        ...(pools[index] as StoredPool),
        ...tally,
        height: networks[index]?.height ?? null,
      }));
    }),
    launchYears: async (pools: readonly StoredPool[]) => pools.map(({ launchYear }) => launchYear),
    ...figures,
    ...storedTopLists(store, clock, figureChanges),
    ...readings,
    ...storedBlocks(store),
    ...storedEarnings(store, clock),
    ...miners,
    ...readsByName(miners, clock),
  };
}
