import type { ExpressionOrFactory, Selectable, SqlBool } from 'kysely';
import { z } from 'zod';
import { type Caller, type Principal, requireAdmin, requireUser } from '../caller.ts';
import { refuse } from '../errors.ts';
import { countRows, type Page, type PageRequest, pageOf, positionAfter } from '../page.ts';
import { line, validate } from '../validate.ts';
import { emailAddress } from './inputs.ts';
import { type Person, personOf } from './person.ts';
import { type JoinedSubscription, SUBSCRIPTION_COLUMNS, type Subscription, subscriptionOf } from './plans.ts';
import type { Accounts } from './service.ts';
import type { AccountsTransaction, AccountTables } from './tables.ts';
import { readTally } from './tallies.ts';

export interface User extends Principal, Person {
  readonly hasPassword: boolean;
  readonly createdAt: number;
  readonly subscription: Subscription | null;
}

export type UserRow = Selectable<AccountTables['users']>;
type Condition = ExpressionOrFactory<AccountTables, 'users', SqlBool>;

const LAST_CHARACTER = '\u{10FFFF}';
const userSearch = z.object({ search: line('The search', 254).toLowerCase() });

function userOf(row: UserRow & JoinedSubscription): User {
  return {
    ...personOf(row),
    hasPassword: row.password_hash !== null,
    isAdmin: row.is_admin === 1,
    createdAt: row.created_at,
    subscription: subscriptionOf(row),
  };
}

/** By email. */
async function usersWhere({ store }: Accounts, condition: Condition, limit: number): Promise<User[]> {
  const rows = await store.db
    .selectFrom('users')
    .where(condition)
    .leftJoin('subscriptions', 'user_id', 'users.id')
    .leftJoin('plans', 'plans.level', 'subscriptions.level')
    .selectAll('users')
    .select(SUBSCRIPTION_COLUMNS)
    .orderBy('email')
    .orderBy('id')
    .limit(limit)
    .execute();
  return rows.map(userOf);
}

/** In the order of `ids`. It checks no permission: that is for the service that asks. */
export async function findUsers(accounts: Accounts, ids: readonly number[]): Promise<(User | null)[]> {
  const users = await usersWhere(accounts, accounts.store.oneOf('id', ids), ids.length);
  const byId = new Map(users.map((user) => [user.id, user]));
  return ids.map((id) => byId.get(id) ?? null);
}

export async function findUser(accounts: Accounts, id: number): Promise<User | null> {
  return (await findUsers(accounts, [id]))[0] ?? null;
}

/** The one user who has verified `email`. */
export async function findUserByEmail(accounts: Accounts, email: string): Promise<User | null> {
  const { data: address } = emailAddress.safeParse(email);
  if (address === undefined) return null;
  return (await usersWhere(accounts, (user) => user('verified_email', '=', address), 1))[0] ?? null;
}

export async function userWithEmail(accounts: Accounts, email: string): Promise<User> {
  return (await findUserByEmail(accounts, email)) ?? refuse('NOT_FOUND', `No user has the verified email ${email}.`);
}

function refuseUnknownUser(): never {
  return refuse('NOT_FOUND', 'No such user exists.');
}

export async function userWithId(accounts: Accounts, id: number): Promise<User> {
  return (await findUser(accounts, id)) ?? refuseUnknownUser();
}

export function signedInUser(accounts: Accounts, caller: Caller): Promise<User> {
  return userWithId(accounts, requireUser(caller).id);
}

/** Keeps other changes to a user waiting until the transaction ends. */
export async function lockUser(tx: AccountsTransaction, id: number): Promise<UserRow> {
  await tx.lock(`user ${id}`);
  return (await tx.db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst()) ?? refuseUnknownUser();
}

/** The users whose email starts with `text`, or, for `@name`, the user with that username. */
export async function listUsers(
  accounts: Accounts,
  caller: Caller,
  text: string,
  request: PageRequest,
): Promise<Page<User>> {
  requireAdmin(caller);
  const { search } = validate(userSearch, { search: text });
  const byUsername = search.startsWith('@');
  const start: [string, number] = [byUsername ? '' : search, 0];
  const from =
    ([email, id]: [string, number]): Condition =>
    (user) =>
      user.and([
        user(user.refTuple('email', 'id'), '>', user.tuple(email, id)),
        byUsername ? user('username', '=', search.slice(1)) : user('email', '<', search + LAST_CHARACTER),
      ]);
  const position = positionAfter(request, z.tuple([emailAddress, z.int()])) ?? start;
  return pageOf(
    await usersWhere(accounts, from(position), request.first + 1),
    request.first,
    (user) => [user.email, user.id],
    () => (search ? countRows(accounts.store.db.selectFrom('users').where(from(start))) : readTally(accounts, 'users')),
  );
}
