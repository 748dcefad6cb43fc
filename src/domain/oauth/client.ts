import type { Selectable } from 'kysely';
import type { Transaction } from '../../storage/store.ts';
import { type Caller, requireUser } from '../caller.ts';
import { refuse } from '../errors.ts';
import { type Scope, splitScopes } from './scopes.ts';
import type { OAuth } from './service.ts';
import type { ClientStatus, ClientType, OAuthTables } from './tables.ts';

export const CLIENT_ID = /^[\w.~-]{1,200}$/;

export interface Client {
  /** The row's number, which tokens refer to. A `clientId` can be imported again after a deletion; this cannot. */
  readonly key: number;
  readonly clientId: string;
  readonly ownerId: number;
  readonly type: ClientType;
  readonly status: ClientStatus;
  /** Grows with every edit. */
  readonly revision: number;
  /** Grows with every rejection. */
  readonly generation: number;
  readonly name: string;
  readonly purpose: string | null;
  readonly websiteUrl: string | null;
  readonly logoDigest: string | null;
  readonly redirectUris: readonly string[];
  readonly scopes: readonly Scope[];
  readonly isLegacy: boolean;
  readonly rejectionReason: string | null;
  readonly createdAt: number;
}

export function toClient(row: Selectable<OAuthTables['oauth_clients']>): Client {
  return {
    key: row.key,
    clientId: row.client_id,
    ownerId: row.owner_id,
    type: row.type,
    status: row.status,
    revision: row.revision,
    generation: row.generation,
    name: row.name,
    purpose: row.purpose,
    websiteUrl: row.website_url,
    logoDigest: row.logo_digest,
    redirectUris: row.redirect_uris.split(' '),
    scopes: splitScopes(row.scopes) as Scope[],
    isLegacy: row.scopes === '',
    rejectionReason: row.rejection_reason,
    createdAt: row.created_at,
  };
}

type Db = OAuth['store']['db'];

/** Checks no permission. */
export async function readClient(db: Db, clientId: string): Promise<Client | null> {
  if (!CLIENT_ID.test(clientId)) return null;
  const row = await db.selectFrom('oauth_clients').selectAll().where('client_id', '=', clientId).executeTakeFirst();
  return row ? toClient(row) : null;
}

function refuseUnknownClient(): never {
  return refuse('NOT_FOUND', 'No such client.', { field: 'clientId' });
}

type Change<Result> = (tx: Transaction<OAuthTables>, client: Client) => Promise<Result>;

/** Runs `change` while no one else can change the client. Checks no permission. */
export function changeClient<Result>({ store }: OAuth, clientId: string, change: Change<Result>): Promise<Result> {
  if (!CLIENT_ID.test(clientId)) refuseUnknownClient();
  return store.write(async (tx) => {
    await tx.lock(`client ${clientId}`);
    return change(tx, (await readClient(tx.db, clientId)) ?? refuseUnknownClient());
  });
}

export function changeOwnClient<Result>(
  oauth: OAuth,
  caller: Caller,
  clientId: string,
  change: Change<Result>,
): Promise<Result> {
  const { id } = requireUser(caller);
  return changeClient(oauth, clientId, (tx, client) =>
    client.ownerId === id ? change(tx, client) : refuseUnknownClient(),
  );
}

/** While a client is in review, only its owner may grant it access. */
export function mayBeGrantedBy({ status, ownerId }: Client, userId: number | undefined): boolean {
  return status === 'APPROVED' || (status === 'PENDING' && ownerId === userId);
}
