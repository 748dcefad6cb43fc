import { randomBytes } from 'node:crypto';
import type { Selectable } from 'kysely';
import { z } from 'zod';
import { type Caller, requireUser, type TonNetwork } from '../caller.ts';
import { refuse } from '../errors.ts';
import { line, validate } from '../validate.ts';
import { recordAct } from './acts.ts';
import { keyDigest } from './key-lookup.ts';
import type { Accounts } from './service.ts';
import { lockSession } from './sessions.ts';
import type { AccountTables } from './tables.ts';
import { lockUser } from './users.ts';

export const MAX_KEYS = 5;

export interface ApiKey {
  readonly id: number;
  readonly name: string;
  /** Its last four characters. */
  readonly hint: string;
  readonly network: TonNetwork;
  readonly mayFeed: boolean;
  readonly createdAt: number;
}

export interface KeyRequest {
  readonly name?: string | null | undefined;
  readonly network?: string | null | undefined;
  readonly mayFeed?: boolean | null | undefined;
  /** A key that a client already has. */
  readonly secret?: string | undefined;
}

const keyRequest = z.object({
  name: line('The name', 100).nullish(),
  network: z.enum(['mainnet', 'testnet'], 'The network is mainnet or testnet.').nullish(),
  mayFeed: z.boolean().nullish(),
  secret: z
    .string()
    .regex(/^[!-~]{16,256}$/, 'A key is 16 to 256 ASCII characters, without spaces.')
    .regex(/[^0]/, 'A key of zeros is the test key that everyone knows.')
    .default(() => randomBytes(16).toString('hex')),
});

function keyOf(row: Selectable<AccountTables['api_keys']>): ApiKey {
  const { id, name, hint, network } = row;
  return { id, name, hint, network, mayFeed: row.may_feed === 1, createdAt: row.created_at };
}

/** The secret is returned this once. Users make keys for themselves; the operator, for anyone. */
export async function createKey(
  accounts: Accounts,
  caller: Caller,
  userId: number,
  request: KeyRequest,
): Promise<{ apiKey: ApiKey; secret: string }> {
  const { clock, settings } = accounts;
  const { name, network, mayFeed, secret } = validate(keyRequest, request);
  if (!caller.isOperator) {
    const user = requireUser(caller);
    if (user.id !== userId) refuse('FORBIDDEN', 'A key can be made only for your own account.');
    if (mayFeed && !user.isAdmin) refuse('FORBIDDEN', 'Only an administrator may make a key that posts mining events.');
    // Each key has a quota of its own, so replacing keys without end would lift the plan's limit.
    await accounts.throttles.key(caller, `user ${userId}`);
  }
  const { email, row } = await accounts.store.write(async (tx) => {
    const { email } = await (caller.isOperator ? lockUser(tx, userId) : lockSession(tx, caller));
    const held = await tx.db.selectFrom('api_keys').select('id').where('user_id', '=', userId).execute();
    if (held.length >= MAX_KEYS) refuse('CONFLICT', `A user holds ${MAX_KEYS} keys at most. Revoke one first.`);
    const row = await tx.db
      .insertInto('api_keys')
      .values({
        user_id: userId,
        digest: keyDigest(secret),
        name: name || 'API key',
        hint: secret.slice(-4),
        network: network ?? settings.tonNetwork,
        may_feed: Number(mayFeed ?? false),
        created_at: clock.now(),
      })
      .onConflict((conflict) => conflict.column('digest').doNothing())
      .returningAll()
      .executeTakeFirst();
    return { email, row: row ?? refuse('CONFLICT', 'That key is already in use.') };
  });
  if (caller.isOperator || mayFeed) {
    await recordAct(accounts, caller, 'key.create', `${email}: ${mayFeed ? 'feed key' : 'key'} …${row.hint}`);
  }
  return { apiKey: keyOf(row), secret };
}

/** The caller's own, oldest first. */
export async function listKeys({ store }: Accounts, caller: Caller): Promise<ApiKey[]> {
  const { id } = requireUser(caller);
  return (await store.db.selectFrom('api_keys').selectAll().where('user_id', '=', id).orderBy('id').execute()).map(
    keyOf,
  );
}

export async function revokeKey({ store }: Accounts, caller: Caller, id: number): Promise<ApiKey> {
  const user = requireUser(caller);
  const row = await store.write(({ db }) =>
    db.deleteFrom('api_keys').where('id', '=', id).where('user_id', '=', user.id).returningAll().executeTakeFirst(),
  );
  return keyOf(row ?? refuse('NOT_FOUND', 'You have no key with that id.', { field: 'id' }));
}
