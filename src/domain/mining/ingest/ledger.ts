import { upsert } from '../../../storage/upsert.ts';
import { fromUnits, toUnits } from '../amount.ts';
import { rewardDayKey } from '../stored/records.ts';
import { type Applying, type Change, type RowOf, rowsByKey } from './rows.ts';

type Reward = Pick<RowOf<'mining_rewards'>, 'miner_id' | 'time' | 'amount' | 'state'>;
type Payout = Pick<RowOf<'mining_payouts'>, 'miner_id' | 'amount' | 'status'>;

interface Movement {
  confirmed: bigint;
  unconfirmed: bigint;
  paid: bigint;
  payouts: number;
}

/** Keeps miners' sums in step with their rewards and payouts: a changed record is taken out and put in again. */
export class Ledger {
  readonly #movements = new Map<number, Movement>();
  readonly #days = new Map<string, bigint>();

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
    }
  }

  async save(tx: Applying): Promise<void> {
    if (this.#movements.size === 0) return;
    const { db, store } = tx;
    const stored = await db
      .selectFrom('mining_miners')
      .select(['id', 'key', 'address', 'confirmed', 'unconfirmed', 'paid', 'payout_count'])
      .where(store.oneOf('id', [...this.#movements.keys()]))
      .execute();
    const miners = stored.map((row) => {
      const { confirmed, unconfirmed, paid, payouts } = this.#movementOf(row.id);
      return {
        ...row,
        confirmed: fromUnits(toUnits(row.confirmed) + confirmed),
        unconfirmed: fromUnits(toUnits(row.unconfirmed) + unconfirmed),
        paid: fromUnits(toUnits(row.paid) + paid),
        payout_count: row.payout_count + payouts,
      };
    });
    await upsert(db, 'mining_miners', ['id'], miners, { keep: ['key', 'address'] });

    const days = await rowsByKey(tx, 'mining_reward_days', [...this.#days.keys()]);
    const sums = [...this.#days].map(([key, units]) => ({
      key,
      amount: fromUnits(toUnits(days.get(key)?.amount ?? '0') + units),
    }));
    await upsert(db, 'mining_reward_days', ['key'], sums);
    tx.changed(tx.topics.money);
  }

  #postReward({ miner_id, time, amount, state }: Reward, sign: bigint): void {
    const movement = this.#movementOf(miner_id);
    if (state === 'orphaned') return;
    const units = sign * toUnits(amount);
    const day = rewardDayKey(miner_id, time);
    movement[state === 'confirmed' ? 'confirmed' : 'unconfirmed'] += units;
    this.#days.set(day, (this.#days.get(day) ?? 0n) + units);
  }

  #postPayout({ miner_id, amount, status }: Payout, sign: bigint): void {
    const movement = this.#movementOf(miner_id);
    movement.payouts += Number(sign);
    if (status === 'FAILED') return;
    movement.paid += sign * toUnits(amount);
    movement.confirmed -= sign * toUnits(amount);
  }

  #movementOf(minerId: number): Movement {
    const movement = this.#movements.get(minerId) ?? { confirmed: 0n, unconfirmed: 0n, paid: 0n, payouts: 0 };
    this.#movements.set(minerId, movement);
    return movement;
  }
}
