import type { SelectQueryBuilder } from 'kysely';
import { prepareEach } from '../../../storage/prepare-each.ts';
import type { Slot } from '../../../storage/store.ts';
import { type Clock, DAY } from '../../clock.ts';
import { type Amount, fromUnits } from '../amount.ts';
import { dayOf, KEPT_DAYS } from '../buckets.ts';
import { keyOf } from '../names.ts';
import type { MiningSource } from '../source.ts';
import type { MiningStore, MiningTables } from '../tables.ts';

/** A miner's rewards in units, by the number of their day. */
type RewardDays = [day: number, units: bigint][];

export function readRewardDays(text = '[]'): RewardDays {
  return (JSON.parse(text) as [number, string][]).map(([day, units]) => [day, BigInt(units)]);
}

/** Leaves out the days that no chart shows any more, but for one, in case another process's clock is behind. */
export function writeRewardDays(days: RewardDays, now: number): string {
  const kept = days.filter(([day]) => day >= dayOf(now) - KEPT_DAYS);
  return JSON.stringify(kept.map(([day, units]) => [day, String(units)]));
}

function earnedIn(days: RewardDays, firstDay: number, lastDay: number): Amount {
  return fromUnits(days.reduce((sum, [day, units]) => (day >= firstDay && day <= lastDay ? sum + units : sum), 0n));
}

/** The miner with this key beside its statement. One that has had no reward or payout has none. */
export function statementOf(
  { db }: MiningStore,
  key: Slot<string>,
): SelectQueryBuilder<MiningTables, 'mining_miners' | 'mining_statements', object> {
  return db
    .selectFrom('mining_miners')
    .innerJoin('mining_statements', 'mining_statements.miner_id', 'mining_miners.id')
    .where('mining_miners.key', '=', key);
}

export function storedEarnings(store: MiningStore, clock: Clock): Pick<MiningSource, 'earnings' | 'rewardCharts'> {
  const sumsOf = prepareEach(store, (key) => statementOf(store, key).select(['paid', 'confirmed', 'reward_days']));

  return {
    async earnings(names) {
      const today = dayOf(clock.now());
      return (await sumsOf(names.map(keyOf))).map(([sums]) => {
        const days = readRewardDays(sums?.reward_days);
        return {
          paid: sums?.paid ?? '0',
          unpaid: sums?.confirmed ?? '0',
          week: earnedIn(days, today - 6, today),
          month: earnedIn(days, today - 29, today),
        };
      });
    },

    async rewardCharts(names) {
      const firstDay = dayOf(clock.now()) - KEPT_DAYS + 1;
      return (await sumsOf(names.map(keyOf))).map(([sums]) => {
        const days = new Map(readRewardDays(sums?.reward_days));
        return Array.from({ length: KEPT_DAYS }, (_, offset) => ({
          timestamp: (firstDay + offset) * DAY,
          amount: fromUnits(days.get(firstDay + offset) ?? 0n),
        }));
      });
    },
  };
}
