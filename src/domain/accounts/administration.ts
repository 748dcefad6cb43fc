import { type Caller, requireAdmin } from '../caller.ts';
import { refuse } from '../errors.ts';
import { validate } from '../validate.ts';
import { recordAct } from './acts.ts';
import { withEmail } from './inputs.ts';
import { hashPassword } from './password-hash.ts';
import { planAt } from './plans.ts';
import type { Accounts } from './service.ts';
import { assignPlan } from './subscriptions.ts';
import { type User, userWithId } from './users.ts';

export interface NewUser {
  readonly email: string;
  /** Without one, the user sets it through a password reset. */
  readonly password?: string | undefined;
  readonly isAdmin?: boolean | undefined;
  /** The plan, which renews by itself. */
  readonly level: number | null;
}

/** The email counts as verified. Accounts that merely claim it are no obstacle, and gain nothing. */
export async function createUser(accounts: Accounts, caller: Caller, user: NewUser): Promise<User> {
  requireAdmin(caller);
  const { password, isAdmin = false, level } = user;
  const { email } = validate(withEmail, user);
  if (level !== null) await planAt(accounts, level);
  const row = {
    email,
    verified_email: email,
    password_hash: password === undefined ? null : await hashPassword(password),
    is_admin: Number(isAdmin),
    created_at: accounts.environment.clock.now(),
  };
  const { id } = await accounts.store.write(async ({ db, lock }) => {
    await lock(`email ${email}`);
    const created = await db
      .insertInto('users')
      .values(row)
      .onConflict((conflict) => conflict.column('verified_email').doNothing())
      .returning('id')
      .executeTakeFirst();
    return created ?? refuse('CONFLICT', `A user with the email ${email} already exists.`, { field: 'email' });
  });
  await recordAct(accounts, caller, 'user.create', isAdmin ? `${email}: administrator` : email);
  return level === null
    ? userWithId(accounts, id)
    : assignPlan(accounts, caller, { userId: id, level, renewsItself: true });
}

export async function setAdmin(accounts: Accounts, caller: Caller, userId: number, isAdmin: boolean): Promise<User> {
  requireAdmin(caller);
  const { email } = await userWithId(accounts, userId);
  await accounts.store.write(({ db }) =>
    db
      .updateTable('users')
      .set({ is_admin: Number(isAdmin) })
      .where('id', '=', userId)
      .execute(),
  );
  await recordAct(accounts, caller, isAdmin ? 'user.promote' : 'user.demote', email);
  return userWithId(accounts, userId);
}
