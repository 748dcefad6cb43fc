import type { Caller } from '../caller.ts';
import { validate } from '../validate.ts';
import { markVerified } from './emails.ts';
import { writeAndTell } from './events.ts';
import { withEmail } from './inputs.ts';
import * as letters from './letters.ts';
import { endLinks, issueLink, linkWithToken } from './links.ts';
import { queueMail } from './outbox.ts';
import type { Accounts } from './service.ts';
import { lockSession, type NewSession, startSession } from './sessions.ts';
import type { AccountsTransaction } from './tables.ts';
import { throttleMail } from './throttles.ts';
import { claimantsOf, hashNewPassword, reauthenticate } from './user-passwords.ts';
import { lockUser } from './users.ts';

/** Ends every session and mailed link, and starts one new session. */
async function replacePassword(
  accounts: Accounts,
  tx: AccountsTransaction,
  userId: number,
  hash: string,
): Promise<NewSession> {
  await tx.db.updateTable('users').set({ password_hash: hash }).where('id', '=', userId).execute();
  await tx.db.deleteFrom('sessions').where('user_id', '=', userId).execute();
  await endLinks(tx.db, userId);
  return startSession(accounts, tx, userId);
}

export async function changePassword(
  accounts: Accounts,
  caller: Caller,
  input: { readonly currentPassword?: string | null | undefined; readonly newPassword: string },
): Promise<NewSession> {
  const { id, email } = await reauthenticate(accounts, caller, input.currentPassword, 'currentPassword');
  const hash = await hashNewPassword(accounts, email, input.newPassword, 'newPassword');
  return accounts.store.write(async (tx) => {
    await lockSession(tx, caller);
    return replacePassword(accounts, tx, id, hash);
  });
}

/** An unknown address gets a mail too, so that neither the answer nor its time tells the two apart. */
export async function sendPasswordReset(accounts: Accounts, caller: Caller, address: string): Promise<void> {
  const { email } = validate(withEmail, { email: address });
  await throttleMail(accounts, caller, 'reset', email);
  const [claimant] = await claimantsOf(accounts, email);
  await accounts.store.write(async (tx) => {
    const user = claimant && (await lockUser(tx, claimant.id));
    const letter =
      user?.email === email
        ? letters.resetPassword(await issueLink(accounts, tx.db, { user_id: user.id, purpose: 'reset', email }))
        : letters.noAccount(accounts.settings.publicUrl);
    await queueMail(accounts, tx, { to: email, ...letter });
  });
}

/** Whoever reads the mailbox becomes the holder. If the address was only claimed, the claimant keeps no way in. */
export async function resetPassword(
  accounts: Accounts,
  { token, password }: { readonly token: string; readonly password: string },
): Promise<NewSession> {
  const { user_id: id, email } = await linkWithToken(accounts, accounts.store.db, 'reset', token);
  const hash = await hashNewPassword(accounts, email, password);
  return writeAndTell(accounts, async (tx, raise) => {
    const { verified_email } = await lockUser(tx, id);
    // Another request may have used the link during the hashing.
    await linkWithToken(accounts, tx.db, 'reset', token);
    if (verified_email === null) {
      await markVerified(accounts, tx, id, email);
      await tx.db.deleteFrom('api_keys').where('user_id', '=', id).execute();
      await tx.db.deleteFrom('outside_identities').where('user_id', '=', id).execute();
      await raise('unverifiedReset', id);
    }
    return replacePassword(accounts, tx, id, hash);
  });
}
