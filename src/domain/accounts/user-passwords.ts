import { z } from 'zod';
import { type Caller, requireSession } from '../caller.ts';
import { MINUTE } from '../clock.ts';
import { refuse } from '../errors.ts';
import { isPwned } from '../passwords/pwned.ts';
import { hashPassword, isSameHash, newRecipe, recipeOf } from './password-hash.ts';
import type { Accounts } from './service.ts';
import { type User, userWithId } from './users.ts';

const FRESH_SESSION = 10 * MINUTE;
const newPassword = z
  .string()
  .min(8, 'A password needs 8 characters at least.')
  .max(256, 'A password may have 256 characters at most.')
  .regex(/^\P{Cc}*$/u, 'A password must be one line, without control characters.');

export interface Claimant {
  readonly id: number;
  readonly password_hash: string | null;
}

/** The accounts that have `email`: the one that verified it first, then the others from the oldest on. */
export function claimantsOf({ store }: Accounts, email: string): Promise<Claimant[]> {
  return store.db
    .selectFrom('users')
    .select(['id', 'password_hash'])
    .where('email', '=', email)
    .orderBy((user) => user('verified_email', 'is', null))
    .orderBy('id')
    .execute();
}

/** Accounts with one address share a salt, so that the time of a check does not tell how many there are. */
function recipesOf(claimants: readonly Claimant[]): string[] {
  const recipes = new Set(claimants.flatMap(({ password_hash }) => (password_hash ? [recipeOf(password_hash)] : [])));
  return recipes.size > 0 ? [...recipes] : [newRecipe()];
}

/** The password's hash for an account with `email`, and the account that it opens, if there is one. */
export async function tryPassword(
  accounts: Accounts,
  email: string,
  password: string,
): Promise<{ hash: string; opens: Claimant | undefined }> {
  const claimants = await claimantsOf(accounts, email);
  const hashes = await Promise.all(recipesOf(claimants).map((recipe) => hashPassword(password, recipe)));
  const opens = claimants.find(({ password_hash }) => hashes.some((hash) => isSameHash(hash, password_hash)));
  return { hash: String(hashes[0]), opens };
}

export async function checkNewPassword(accounts: Accounts, password: string, field = 'password'): Promise<void> {
  const problem = newPassword.safeParse(password).error?.issues[0]?.message;
  if (problem) refuse('INVALID_INPUT', problem, { field });
  // The normal form is what gets hashed, so it opens the account too.
  for (const spelling of new Set([password, password.normalize('NFKC')])) {
    if (await isPwned(accounts.passwords, spelling))
      refuse('INVALID_INPUT', 'That password has appeared in a breach. Choose another.', { field });
  }
}

export async function hashNewPassword(
  accounts: Accounts,
  email: string,
  password: string,
  field?: string,
): Promise<string> {
  await checkNewPassword(accounts, password, field);
  return (await tryPassword(accounts, email, password)).hash;
}

/** A session alone is not enough to take an account over or to destroy it. */
export async function reauthenticate(
  accounts: Accounts,
  caller: Caller,
  password: string | null | undefined,
  field = 'password',
): Promise<User> {
  const session = requireSession(caller);
  const user = await userWithId(accounts, session.user.id);
  const stored = (await claimantsOf(accounts, user.email)).find(({ id }) => id === user.id)?.password_hash;
  if (stored) {
    await accounts.throttles.password(caller, `user ${user.id}`);
    const hash = await hashPassword(password ?? '', recipeOf(stored));
    if (!isSameHash(hash, stored)) refuse('INVALID_INPUT', 'The password is wrong.', { field });
  } else if (session.startedAt + FRESH_SESSION < accounts.clock.now()) {
    refuse('INVALID_INPUT', 'Sign out and in again first, and then do this within 10 minutes.');
  }
  return user;
}
