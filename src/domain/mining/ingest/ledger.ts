import { upsert } from '../../../storage/upsert.ts';
import { type Amount, fromUnits, toUnits } from '../amount.ts';
import { dayOf } from '../buckets.ts';
import { LATEST_PAYOUTS } from '../stored/payouts.ts';
import { readRewardDays, writeRewardDays } from '../stored/statements.ts';
import type { RowOf } from '../tables.ts';
import type { Applying } from './applying.ts';
import type { Change } from './replace-rows.ts';

type Reward = Pick<RowOf<'mining_rewards'>, 'miner_id' | 'time' | 'amount' | 'state'>;
type Payout = Pick<RowOf<'mining_payouts'>, 'miner_id' | 'amount' | 'status'>;

/** What is to be added to one miner's sums. */
interface Movement {
  confirmed: bigint;
  unconfirmed: bigint;
  paid: bigint;
  payoutCount: number;
  readonly rewardDays: Map<number, bigint>;
}

function plus(amount: Amount | null, units: bigint): Amount {
  return fromUnits(toUnits(amount ?? '0') + units);
}

function addToDay(days: Map<number, bigint>, day: number, units: bigint): void {
  days.set(day, (days.get(day) ?? 0n) + units);
}

/** Keeps balances and statements in step with rewards and payouts: a changed record is taken out and put in again. */
export class Ledger {
  readonly #movements = new Map<number, Movement>();
  readonly #payees = new Set<number>();

  postRewards(changes: readonly Change<Reward>[]): void {
    for (const { before, after } of changes) {
      if (before) this.#postReward(before, -1n);
      this.#postReward(after, 1n);
    }
  }

  postPayouts(changes: readonly Change<Payout>[]): void {
    for (const { before, after } of changes) {
      if (before) this.#postPayout(before, -1n);
      this.#postPayout(after, 1n);
      this.#payees.add(after.miner_id);
    }
  }

  /** The records that were posted must be stored already. */
  async save({ db, store, topics, changed, now }: Applying): Promise<void> {
    if (this.#movements.size === 0) return;
    const stored = await db
      .selectFrom('mining_miners')
      .leftJoin('mining_statements', 'miner_id', 'id')
      .select(['id', 'key', 'address', 'confirmed', 'unconfirmed', 'paid', 'payout_count', 'reward_days'])
      .where(store.oneOf('id', [...this.#movements.keys()]))
      .execute();

    const balances = stored.map(({ id, key, address, confirmed, unconfirmed }) => {
      const movement = this.#movementOf(id);
      return {
        id,
        key,
        address,
        confirmed: plus(confirmed, movement.confirmed),
        unconfirmed: plus(unconfirmed, movement.unconfirmed),
      };
    });
    const statements = stored.map(({ id, paid, payout_count, reward_days }) => {
      const movement = this.#movementOf(id);
      const days = new Map(readRewardDays(reward_days ?? undefined));
      for (const [day, units] of movement.rewardDays) addToDay(days, day, units);
      return {
        miner_id: id,
        paid: plus(paid, movement.paid),
        payout_count: (payout_count ?? 0) + movement.payoutCount,
        reward_days: writeRewardDays([...days], now),
      };
    });

    await upsert(db, 'mining_miners', ['id'], balances, { keep: ['key', 'address'] });
    await upsert(db, 'mining_statements', ['miner_id'], statements);
    await db
      .updateTable('mining_statements')
      .set({ latest_payouts: LATEST_PAYOUTS })
      .where(store.oneOf('miner_id', [...this.#payees]))
      .execute();
    changed(topics.money);
  }

  #postReward({ miner_id, time, amount, state }: Reward, sign: bigint): void {
    const movement = this.#movementOf(miner_id);
    if (state === 'orphaned') return;
    const units = sign * toUnits(amount);
    movement[state === 'confirmed' ? 'confirmed' : 'unconfirmed'] += units;
    addToDay(movement.rewardDays, dayOf(time), units);
  }

  #postPayout({ miner_id, amount, status }: Payout, sign: bigint): void {
    const movement = this.#movementOf(miner_id);
    movement.payoutCount += Number(sign);
    if (status === 'FAILED') return;
    movement.paid += sign * toUnits(amount);
    movement.confirmed -= sign * toUnits(amount);
  }

  #movementOf(minerId: number): Movement {
    const movement = this.#movements.get(minerId) ?? {
      confirmed: 0n,
      unconfirmed: 0n,
      paid: 0n,
      payoutCount: 0,
      rewardDays: new Map(),
    };
    this.#movements.set(minerId, movement);
    return movement;
  }
}
