import type { Selectable } from 'kysely';
import { type Caller, requireUser } from '../caller.ts';
import { refuse } from '../errors.ts';
import { type Client, mayBeGrantedBy, readClient, toClient } from './client.ts';
import { splitScopes } from './scopes.ts';
import type { OAuth } from './service.ts';
import { endGrants } from './sweep.ts';
import type { OAuthTables } from './tables.ts';

/** All that one user's live grants allow one client. */
export interface AuthorizedApp {
  readonly userId: number;
  readonly client: Client;
  readonly scopes: readonly string[];
  readonly isLegacy: boolean;
  readonly authorizedAt: number;
}

/** While a client is back in review, its users see nothing that a reviewer has not. */
function asSeenBy(userId: number, row: Selectable<OAuthTables['oauth_clients']>): Client {
  const client = toClient(row);
  if (mayBeGrantedBy(client, userId)) return client;
  return { ...client, name: row.approved_name ?? client.clientId, websiteUrl: null, logoDigest: null };
}

/** By the time of the latest authorization, newest first. */
export async function listAuthorizedApps({ store, clock }: OAuth, caller: Caller): Promise<AuthorizedApp[]> {
  const userId = requireUser(caller).id;
  const rows = await store.db
    .selectFrom('oauth_grants as given')
    .innerJoin('oauth_clients as client', (join) =>
      join.onRef('client.key', '=', 'given.client_key').onRef('client.generation', '=', 'given.generation'),
    )
    .selectAll('client')
    .select(({ fn }) => ['given.scopes as granted', 'given.is_legacy', fn.max('given.created_at').as('authorized_at')])
    .where('given.user_id', '=', userId)
    .where('given.expires_at', '>', clock.now())
    .groupBy(['client.key', 'given.scopes', 'given.is_legacy'])
    .orderBy('authorized_at', 'desc')
    .orderBy('client.key')
    .execute();
  const apps = new Map<number, AuthorizedApp>();
  for (const row of rows) {
    const later = apps.get(row.key);
    apps.set(row.key, {
      userId,
      client: asSeenBy(userId, row),
      scopes: [...new Set([...(later?.scopes ?? []), ...splitScopes(row.granted)])],
      isLegacy: later?.isLegacy || row.is_legacy === 1,
      authorizedAt: later?.authorizedAt ?? row.authorized_at,
    });
  }
  return [...apps.values()];
}

/** Ends every code and token that the client holds for the caller. */
export async function revokeAuthorizedApp(oauth: OAuth, caller: Caller, clientId: string): Promise<void> {
  const user = requireUser(caller);
  const client = await readClient(oauth.store.db, clientId);
  const ended = client ? await endGrants(oauth, { user_id: user.id, client_key: client.key }) : 0;
  if (ended === 0) refuse('NOT_FOUND', 'You have not authorized that app.', { field: 'clientId' });
}
