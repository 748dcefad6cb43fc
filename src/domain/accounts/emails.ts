import { type Caller, requireUser } from '../caller.ts';
import { refuse } from '../errors.ts';
import { validate } from '../validate.ts';
import { withEmail } from './inputs.ts';
import { addressChanged, addressInUse, confirmAddress } from './letters.ts';
import { endLinks, issueLink, linkWithToken } from './links.ts';
import { queueMail } from './outbox.ts';
import type { Accounts } from './service.ts';
import { lockSession } from './sessions.ts';
import type { AccountsTransaction } from './tables.ts';
import { throttleMail } from './throttles.ts';
import { reauthenticate } from './user-passwords.ts';
import { signedInUser, type User } from './users.ts';

/** The id of the account that has verified `email`. No other can verify it until the transaction ends. */
export async function lockAddress({ db, lock }: AccountsTransaction, email: string): Promise<number | undefined> {
  await lock(`email ${email}`);
  return (await db.selectFrom('users').select('id').where('verified_email', '=', email).executeTakeFirst())?.id;
}

export async function markVerified(
  accounts: Accounts,
  tx: AccountsTransaction,
  userId: number,
  email: string,
): Promise<void> {
  const holder = (await lockAddress(tx, email)) ?? userId;
  if (holder !== userId) refuse('CONFLICT', 'Another account has confirmed this address since the link was sent.');
  await tx.db.updateTable('users').set({ email, verified_email: email }).where('id', '=', userId).execute();
  tx.changed(accounts.personChanges);
  await endLinks(tx.db, userId);
}

/** The same rows are written whether or not the address is taken. Only its mailbox learns which. */
export async function askToConfirm(
  accounts: Accounts,
  tx: AccountsTransaction,
  userId: number,
  email: string,
): Promise<void> {
  const isTaken = (await lockAddress(tx, email)) !== undefined;
  const link = await issueLink(accounts, tx.db, { user_id: userId, purpose: 'verify', email });
  const letter = isTaken ? addressInUse(accounts.settings.publicUrl) : confirmAddress(link);
  await queueMail(accounts, tx, { to: email, ...letter });
}

async function mailConfirmation(accounts: Accounts, caller: Caller, email: string): Promise<void> {
  await throttleMail(accounts, caller, 'verify', email);
  await accounts.store.write(async (tx) => askToConfirm(accounts, tx, (await lockSession(tx, caller)).id, email));
}

/** Sends nothing if the address is verified already. */
export async function sendVerification(accounts: Accounts, caller: Caller): Promise<User> {
  const user = await signedInUser(accounts, caller);
  if (!user.isEmailVerified) await mailConfirmation(accounts, caller, user.email);
  return user;
}

/** The new address takes effect once it is confirmed. */
export async function changeEmail(
  accounts: Accounts,
  caller: Caller,
  input: { readonly email: string; readonly password?: string | null | undefined },
): Promise<User> {
  const { email } = validate(withEmail, input);
  const user = await reauthenticate(accounts, caller, input.password);
  if (email === user.email) refuse('INVALID_INPUT', 'That is your address already.', { field: 'email' });
  await mailConfirmation(accounts, caller, email);
  return user;
}

export async function pendingEmail({ store, clock }: Accounts, user: User): Promise<string | undefined> {
  const link = await store.db
    .selectFrom('mailed_links')
    .select('email')
    .where('user_id', '=', user.id)
    .where('email', '!=', user.email)
    .where('expires_at', '>', clock.now())
    .executeTakeFirst();
  return link?.email;
}

/** It takes the link and the session together. Otherwise a stray click would verify a stranger's account. */
export async function verifyEmail(accounts: Accounts, caller: Caller, token: string): Promise<User> {
  requireUser(caller);
  await accounts.store.write(async (tx) => {
    const { id, verified_email: former } = await lockSession(tx, caller);
    const { user_id, email } = await linkWithToken(accounts, tx.db, 'verify', token);
    if (user_id !== id)
      refuse('INVALID_INPUT', 'This link is for another account than the one signed in.', { field: 'token' });
    await markVerified(accounts, tx, id, email);
    if (former !== null && former !== email) await queueMail(accounts, tx, { to: former, ...addressChanged() });
  });
  return signedInUser(accounts, caller);
}
