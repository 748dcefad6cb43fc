import { type Caller, requireAdmin } from '../caller.ts';
import { refuse } from '../errors.ts';
import { validate } from '../validate.ts';
import { recordAct } from './acts.ts';
import { lockAddress } from './emails.ts';
import { withEmail } from './inputs.ts';
import { planAt } from './plans.ts';
import type { Accounts } from './service.ts';
import { insertUser } from './sign-in.ts';
import { assignPlan } from './subscriptions.ts';
import { hashNewPassword } from './user-passwords.ts';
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
  const password_hash = password === undefined ? null : await hashNewPassword(accounts, email, password);
  const id = await accounts.store.write(async (tx) => {
    if (await lockAddress(tx, email)) refuse('CONFLICT', `A user with the email ${email} already exists.`);
    return insertUser(accounts, tx, { email, verified_email: email, password_hash, is_admin: Number(isAdmin) });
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
