import { limitOf, prepareEach } from '../../../storage/prepare-each.ts';
import type { Slot } from '../../../storage/store.ts';
import type { Versioned } from '../../../storage/topic.ts';
import { type Clock, DAY, HOUR, MINUTE } from '../../clock.ts';
import { KEPT_DAYS } from '../buckets.ts';
import type { Readings, TimeRange } from '../pool.ts';
import { rememberByPool } from '../remember-by-pool.ts';
import type { MiningSource } from '../source.ts';
import type { MiningStore } from '../tables.ts';
import { coinsOf } from './pools.ts';

/** A chart reaches back by its length, and shows the last reading of each step. */
export const READING_SERIES: Record<TimeRange, { readonly length: number; readonly step: number }> = {
  day: { length: DAY, step: MINUTE },
  week: { length: 7 * DAY, step: 10 * MINUTE },
  month: { length: KEPT_DAYS * DAY, step: HOUR },
  year: { length: 365 * DAY, step: DAY },
};

type Kind = keyof Readings;

export function storedReadings(
  store: MiningStore,
  clock: Clock,
  changes: Versioned,
): Pick<MiningSource, 'latest' | 'readings'> {
  const newestOf = prepareEach(
    store,
    (coin, kind: Slot<Kind>, step: Slot<number>, since: Slot<number>, count: Slot<number>) =>
      store.db
        .selectFrom('mining_readings')
        .select('point')
        .where('coin', '=', coin)
        .where('kind', '=', kind)
        .where('step', '=', step)
        .where('time', '>=', since)
        .orderBy('time', 'desc')
        .limit(limitOf(count)),
  );

  const latest = rememberByPool(changes, async (pools, kind: Kind) => {
    const found = await newestOf(coinsOf(pools), kind, READING_SERIES.year.step, 0, 1);
    return found.map(([row]) => (row ? JSON.parse(row.point) : null));
  });
  const readings = rememberByPool(changes, async (pools, kind: Kind, range: TimeRange) => {
    const { length, step } = READING_SERIES[range];
    const found = await newestOf(coinsOf(pools), kind, step, clock.now() - length, length / step + 1);
    return found.map((rows) => rows.map(({ point }) => JSON.parse(point)).reverse());
  });
  return { latest, readings };
}
