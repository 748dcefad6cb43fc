import type { Transaction } from '../../storage/store.ts';
import type { Caller } from '../caller.ts';
import { refuse } from '../errors.ts';
import { digestOf, randomSecret } from '../secrets.ts';
import { type Client, changeOwnClient } from './client.ts';
import type { OAuth } from './service.ts';
import type { OAuthTables } from './tables.ts';

export const MAX_SECRETS = 2;

export interface ClientSecret {
  readonly id: number;
  /** Its last characters. An imported secret has none: it may be too short to spare them. */
  readonly hint: string | null;
  readonly createdAt: number;
}

export async function addSecret({ clock }: OAuth, { db }: Transaction<OAuthTables>, { key }: Client): Promise<string> {
  const secret = randomSecret('hgcs_');
  await db
    .insertInto('oauth_secrets')
    .values({ client_key: key, digest: digestOf(secret), hint: secret.slice(-4), created_at: clock.now() })
    .execute();
  return secret;
}

export function generateSecret(
  oauth: OAuth,
  caller: Caller,
  clientId: string,
): Promise<{ client: Client; secret: string }> {
  return changeOwnClient(oauth, caller, clientId, async (tx, client) => {
    if (client.type === 'PUBLIC') refuse('CONFLICT', 'A public client has no secrets. It uses PKCE.');
    const active = await tx.db.selectFrom('oauth_secrets').select('id').where('client_key', '=', client.key).execute();
    if (active.length >= MAX_SECRETS) {
      refuse('CONFLICT', `A client can have at most ${MAX_SECRETS} secrets. Revoke one first.`);
    }
    return { client, secret: await addSecret(oauth, tx, client) };
  });
}

/** Tokens that were issued through the secret stay valid. */
export function revokeSecret(oauth: OAuth, caller: Caller, clientId: string, secretId: number): Promise<Client> {
  return changeOwnClient(oauth, caller, clientId, async ({ db }, client) => {
    const { numDeletedRows } = await db
      .deleteFrom('oauth_secrets')
      .where('client_key', '=', client.key)
      .where('id', '=', secretId)
      .executeTakeFirstOrThrow();
    return numDeletedRows ? client : refuse('NOT_FOUND', 'The client has no such secret.', { field: 'secretId' });
  });
}

/** For each client, its active secrets, oldest first. */
export async function listSecrets({ store }: OAuth, clientKeys: readonly number[]): Promise<ClientSecret[][]> {
  const rows = await store.db
    .selectFrom('oauth_secrets')
    .select(['id', 'client_key', 'hint', 'created_at as createdAt'])
    .where(store.oneOf('client_key', clientKeys))
    .orderBy('id')
    .execute();
  return clientKeys.map((key) => rows.filter((row) => row.client_key === key));
}

/** Digests are compared, so the time that this takes tells nothing about a secret. */
export async function holdsSecret({ store }: OAuth, { key }: Client, secret: string): Promise<boolean> {
  const secrets = await store.db.selectFrom('oauth_secrets').select('digest').where('client_key', '=', key).execute();
  return secrets.some(({ digest }) => digest === digestOf(secret));
}
