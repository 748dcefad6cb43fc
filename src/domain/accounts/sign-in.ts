import type { Insertable } from 'kysely';
import type { Caller } from '../caller.ts';
import { refuse } from '../errors.ts';
import { validate } from '../validate.ts';
import { askToConfirm } from './emails.ts';
import { withEmail } from './inputs.ts';
import type { Accounts } from './service.ts';
import { type NewSession, startSession } from './sessions.ts';
import type { AccountsTransaction, AccountTables } from './tables.ts';
import { addToTally } from './tallies.ts';
import { throttleMail } from './throttles.ts';
import { type Claimant, checkNewPassword, tryPassword } from './user-passwords.ts';
import { lockUser } from './users.ts';

export interface Credentials {
  readonly email: string;
  readonly password: string;
}

function refuseCredentials(): never {
  return refuse('INVALID_INPUT', 'The email or the password is wrong.', { field: 'password' });
}

/** The password may have been reset while it was being checked. */
function admit(accounts: Accounts, { id, password_hash }: Claimant): Promise<NewSession> {
  return accounts.store.write(async (tx) =>
    (await lockUser(tx, id)).password_hash === password_hash ? startSession(accounts, tx, id) : refuseCredentials(),
  );
}

export async function signIn(accounts: Accounts, caller: Caller, credentials: Credentials): Promise<NewSession> {
  const { email } = validate(withEmail, credentials);
  await accounts.throttles.password(caller, email);
  const { opens } = await tryPassword(accounts, email, credentials.password);
  return admit(accounts, opens ?? refuseCredentials());
}

export async function allowSignUp(accounts: Accounts, caller: Caller, email: string): Promise<void> {
  if (accounts.settings.signup === 'closed') refuse('FORBIDDEN', 'Sign-up is closed. Ask the operator for an account.');
  await accounts.throttles.signUp(caller, email);
}

export async function insertUser(
  { clock }: Accounts,
  tx: AccountsTransaction,
  user: Omit<Insertable<AccountTables['users']>, 'created_at'>,
): Promise<number> {
  const row = { ...user, created_at: clock.now() };
  const { id } = await tx.db.insertInto('users').values(row).returning('id').executeTakeFirstOrThrow();
  await addToTally(tx, 'users', 1);
  return id;
}

/**
 * Makes an account and a session whether or not the address is taken, so the answer tells nothing about it.
 * The account only claims the address. With the password of an existing account, this signs in to that one.
 */
export async function signUp(
  accounts: Accounts,
  caller: Caller,
  input: Credentials & { readonly sendVerification?: boolean | null | undefined },
): Promise<NewSession> {
  const { email } = validate(withEmail, input);
  const sendsMail = input.sendVerification ?? true;
  await checkNewPassword(accounts, input.password);
  await allowSignUp(accounts, caller, email);
  const { hash, opens } = await tryPassword(accounts, email, input.password);
  if (opens) return admit(accounts, opens);
  if (sendsMail) await throttleMail(accounts, caller, 'verify', email);
  return accounts.store.write(async (tx) => {
    const id = await insertUser(accounts, tx, { email, password_hash: hash });
    if (sendsMail) await askToConfirm(accounts, tx, id, email);
    return startSession(accounts, tx, id);
  });
}
