import { anyOf, type Topic } from '../../../storage/topic.ts';
import { boundaries, type Clock } from '../../clock.ts';
import { remember } from '../../remember.ts';
import { TICK_MS } from '../buckets.ts';
import type { MiningSource } from '../source.ts';
import type { MiningStore } from '../tables.ts';
import { storedFigures } from './figures.ts';
import { storedMiners } from './miners.ts';
import { readPools } from './pools.ts';
import { storedReadings } from './readings.ts';
import { storedRecords } from './records.ts';

export type MiningTopics = Readonly<Record<'pools' | 'work' | 'blocks' | 'money' | 'readings', Topic>>;

export function storedSource(store: MiningStore, clock: Clock, topics: MiningTopics): MiningSource {
  const ticks = boundaries(clock, TICK_MS);
  const figureChanges = anyOf([topics.pools, topics.work, ticks]);
  return {
    poolChanges: topics.pools,
    figureChanges,
    recordChanges: anyOf([topics.pools, topics.blocks, topics.money, topics.readings, ticks]),
    pools: remember(topics.pools, () => readPools(store.db)),
    ...storedFigures(store, clock, figureChanges),
    ...storedReadings(store, clock, anyOf([topics.readings, ticks])),
    ...storedMiners(store, clock),
    ...storedRecords(store, clock),
  };
}
