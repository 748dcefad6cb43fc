import type { Slot, Store } from '../../storage/store.ts';
import { type Caller, requireSession, type Session } from '../caller.ts';
import { DAY } from '../clock.ts';
import { refuse } from '../errors.ts';
import { digestOf, randomSecret } from '../secrets.ts';
import type { Accounts } from './service.ts';
import type { AccountsTransaction, AccountTables } from './tables.ts';
import { lockUser, type UserRow } from './users.ts';

/** Tells a session from an OAuth token in an `Authorization` header. */
export const SESSION_PREFIX = 'hgs_';
const LIFETIME = 30 * DAY;

export interface NewSession {
  readonly userId: number;
  readonly token: string;
  readonly expiresAt: number;
}

export function prepareSessionLookup(
  store: Store<AccountTables>,
): (token: string, now: number) => Promise<Session | undefined> {
  const byDigest = store.prepare((digest: Slot<string>) =>
    store.db
      .selectFrom('sessions')
      .innerJoin('users', 'users.id', 'user_id')
      .select(['sessions.id', 'started_at', 'expires_at', 'user_id', 'is_admin'])
      .where('digest', '=', digest),
  );
  return async (token, now) => {
    const [row] = await byDigest(digestOf(token));
    if (!row || row.expires_at <= now) return undefined;
    return { id: row.id, startedAt: row.started_at, user: { id: row.user_id, isAdmin: row.is_admin === 1 } };
  };
}

export async function startSession(
  { clock }: Accounts,
  { db }: AccountsTransaction,
  userId: number,
): Promise<NewSession> {
  const now = clock.now();
  const session = { userId, token: randomSecret(SESSION_PREFIX), expiresAt: now + LIFETIME };
  await db
    .insertInto('sessions')
    .values({ user_id: userId, digest: digestOf(session.token), started_at: now, expires_at: session.expiresAt })
    .execute();
  return session;
}

/** Locks the caller's user. A request that was under way when a reset ended its session must leave nothing behind. */
export async function lockSession(tx: AccountsTransaction, caller: Caller): Promise<UserRow> {
  const session = requireSession(caller);
  const user = await lockUser(tx, session.user.id);
  const alive = await tx.db.selectFrom('sessions').select('id').where('id', '=', session.id).executeTakeFirst();
  return alive ? user : refuse('UNAUTHENTICATED', 'Your session has ended. Sign in again.');
}

export async function signOut({ store }: Accounts, { session }: Caller): Promise<void> {
  if (session) await store.write(({ db }) => db.deleteFrom('sessions').where('id', '=', session.id).execute());
}
