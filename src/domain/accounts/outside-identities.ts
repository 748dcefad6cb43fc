import { z } from 'zod';
import type { Caller } from '../caller.ts';
import { line, validate } from '../validate.ts';
import { askToConfirm, lockAddress } from './emails.ts';
import { withEmail } from './inputs.ts';
import { profileChanges } from './profiles.ts';
import type { Accounts } from './service.ts';
import { type NewSession, startSession } from './sessions.ts';
import { allowSignUp, insertUser } from './sign-in.ts';
import type { AccountsTransaction } from './tables.ts';
import { findUserByEmail, lockUser } from './users.ts';

/** The claims of OpenID Connect Core §5.1 that we use. Some providers send the flag as text. */
const outsideClaims = z.object({
  iss: z.string(),
  sub: line('The subject', 255).min(1),
  email: z.string().catch(''),
  email_verified: z
    .unknown()
    .optional()
    .transform((flag) => flag === true || flag === 'true'),
  name: profileChanges.shape.name.catch(null),
});

/**
 * Signs in whom the provider has vouched for. An identity joins an existing account only if the provider and that
 * account have both verified the address. From then on, the address plays no part.
 */
export async function signInOutside(accounts: Accounts, caller: Caller, claims: unknown): Promise<NewSession> {
  const { iss: issuer, sub: subject, email_verified: isVerified, name, ...rest } = validate(outsideClaims, claims);

  async function resume(tx: AccountsTransaction): Promise<NewSession | undefined> {
    await tx.lock(`identity ${subject}`);
    const identity = tx.db
      .selectFrom('outside_identities')
      .select('user_id')
      .where('issuer', '=', issuer)
      .where('subject', '=', subject);
    const known = await identity.executeTakeFirst();
    if (!known) return undefined;
    await lockUser(tx, known.user_id);
    // A password reset may have removed the identity while we waited for the lock.
    return (await identity.executeTakeFirst()) && startSession(accounts, tx, known.user_id);
  }

  async function enrol(tx: AccountsTransaction, email: string): Promise<NewSession> {
    const holder = isVerified ? await lockAddress(tx, email) : undefined;
    const userId =
      holder ?? (await insertUser(accounts, tx, { email, verified_email: isVerified ? email : null, name }));
    await tx.db.insertInto('outside_identities').values({ issuer, subject, user_id: userId }).execute();
    if (!isVerified) await askToConfirm(accounts, tx, userId, email);
    return startSession(accounts, tx, userId);
  }

  const session = await accounts.store.write(resume);
  if (session) return session;
  const { email } = validate(withEmail, rest);
  if (!(isVerified && (await findUserByEmail(accounts, email)))) await allowSignUp(accounts, caller, email);
  return accounts.store.write(async (tx) => (await resume(tx)) ?? enrol(tx, email));
}
