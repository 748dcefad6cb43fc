import { type Caller, requireAdmin } from '../caller.ts';
import { DAY } from '../clock.ts';
import { refuse } from '../errors.ts';
import { recordAct } from './acts.ts';
import { writeAndTell } from './events.ts';
import { planAt } from './plans.ts';
import type { Accounts } from './service.ts';
import { lockUser, type User, userWithId } from './users.ts';

const TERM = 365 * DAY;

export interface Assignment {
  readonly userId: number;
  /** None takes the plan away. */
  readonly level?: number | null | undefined;
  readonly expiresAt?: number | null | undefined;
  readonly renewsItself?: boolean | null | undefined;
}

/** Starts a new term from now, so assigning the same plan again renews it. */
export async function assignPlan(accounts: Accounts, caller: Caller, assignment: Assignment): Promise<User> {
  requireAdmin(caller);
  const now = accounts.clock.now();
  const { id, email } = await userWithId(accounts, assignment.userId);
  const level = assignment.level ?? null;
  const plan = level === null ? null : await planAt(accounts, level);
  const term = {
    renewed_at: now,
    expires_at: assignment.expiresAt ?? now + TERM,
    renews_itself: Number(assignment.renewsItself ?? false),
  };
  if (term.expires_at <= now) refuse('INVALID_INPUT', 'A plan must end in the future.', { field: 'expiresAt' });

  await writeAndTell(accounts, async (tx, raise) => {
    await lockUser(tx, id);
    await tx.db.deleteFrom('subscriptions').where('user_id', '=', id).execute();
    if (!plan) return;
    await tx.db
      .insertInto('subscriptions')
      .values({ user_id: id, level: plan.level, ...term })
      .execute();
    await raise('planRenewed', id);
  });
  await recordAct(accounts, caller, 'plan.assign', `${email}: ${plan?.name ?? 'no plan'}`);
  return userWithId(accounts, id);
}

export function renewDueSubscriptions(accounts: Accounts): Promise<void> {
  const now = accounts.clock.now();
  return writeAndTell(accounts, async ({ db }, raise) => {
    const renewed = await db
      .updateTable('subscriptions')
      .set({ renewed_at: now, expires_at: now + TERM })
      .where('renews_itself', '=', 1)
      .where('expires_at', '<=', now)
      .returning('user_id')
      .execute();
    for (const { user_id } of renewed) await raise('planRenewed', user_id);
  });
}
