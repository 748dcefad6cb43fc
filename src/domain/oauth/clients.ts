import { randomBytes } from 'node:crypto';
import type { Updateable } from 'kysely';
import { z } from 'zod';
import type { Transaction } from '../../storage/store.ts';
import { type Caller, isAdmin, requireUser } from '../caller.ts';
import { refuse } from '../errors.ts';
import { countRows, type Page, type PageRequest, pageOf, positionAfter } from '../page.ts';
import { validate, withoutUndefined } from '../validate.ts';
import { type Client, changeOwnClient, readClient, toClient } from './client.ts';
import { clientDetails } from './client-details.ts';
import { addSecret } from './client-secrets.ts';
import { saveLogo, uploadedLogo } from './logo.ts';
import { levelOf, type Scope } from './scopes.ts';
import type { OAuth } from './service.ts';
import type { ClientStatus, OAuthTables } from './tables.ts';
import { writeInSession } from './write-in-session.ts';

const MAX_CLIENTS_PER_OWNER = 100;

const editable = clientDetails.extend({ logo: uploadedLogo.nullish() });
const registration = editable.extend({ type: z.enum(['CONFIDENTIAL', 'PUBLIC']) });
const edit = editable.partial();

type Described = Pick<Client, 'name' | 'purpose' | 'websiteUrl' | 'logoDigest' | 'redirectUris' | 'scopes'>;

export function describedColumns({ name, purpose, websiteUrl, logoDigest, redirectUris, scopes }: Described) {
  return {
    name,
    purpose,
    website_url: websiteUrl,
    logo_digest: logoDigest,
    redirect_uris: redirectUris.join(' '),
    scopes: scopes.join(' '),
  };
}

type ClientFilter = { owner_id: number } | { status: ClientStatus };

function clientsWhere(db: OAuth['store']['db'], filter: ClientFilter) {
  return db.selectFrom('oauth_clients').where(({ and }) => and(filter));
}

/** A confidential client gets its first secret, which is never shown again. */
export function registerClient(
  oauth: OAuth,
  caller: Caller,
  input: unknown,
): Promise<{ client: Client; secret: string | null }> {
  const owner = requireUser(caller);
  const { type, logo = null, purpose = null, websiteUrl = null, ...details } = validate(registration, input);
  const register = async (tx: Transaction<OAuthTables>) => {
    await tx.lock(`owner ${owner.id}`);
    if ((await countRows(clientsWhere(tx.db, { owner_id: owner.id }))) >= MAX_CLIENTS_PER_OWNER) {
      refuse('CONFLICT', `You can have at most ${MAX_CLIENTS_PER_OWNER} clients. Delete one first.`);
    }
    const row = await tx.db
      .insertInto('oauth_clients')
      .values({
        ...describedColumns({ ...details, purpose, websiteUrl, logoDigest: logo?.digest ?? null }),
        client_id: randomBytes(16).toString('hex'),
        owner_id: owner.id,
        type,
        status: 'PENDING',
        created_at: oauth.clock.now(),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    const client = toClient(row);
    await saveLogo(tx, client, logo);
    return { client, secret: type === 'CONFIDENTIAL' ? await addSecret(oauth, tx, client) : null };
  };
  return writeInSession(oauth, caller, register, (tx, { client }) => removeClient(tx, client));
}

/** Whether a reviewer who approved `client` has, in effect, approved `scope` for it. */
function wasApproved({ scopes, isLegacy }: Client, scope: Scope): boolean {
  if (isLegacy) return levelOf(scope) === 'USER';
  return scopes.some((held) => held === scope || held === scope.replace(/_READ$/, '_WRITE'));
}

function needsReview(before: Client, after: Described): boolean {
  return (
    after.name !== before.name ||
    after.logoDigest !== before.logoDigest ||
    after.websiteUrl !== before.websiteUrl ||
    after.redirectUris.toSorted().join(' ') !== before.redirectUris.toSorted().join(' ') ||
    !after.scopes.every((scope) => wasApproved(before, scope))
  );
}

/** Changes the fields that `input` has. */
export function editClient(oauth: OAuth, caller: Caller, clientId: string, input: unknown): Promise<Client> {
  return changeOwnClient(oauth, caller, clientId, async (tx, before) => {
    const { logo, ...changes } = validate(edit, input);
    const after: Described = {
      ...before,
      ...withoutUndefined(changes),
      logoDigest: logo === undefined ? before.logoDigest : (logo?.digest ?? null),
    };
    if (logo !== undefined) await saveLogo(tx, before, logo);
    const staysApproved = before.status === 'APPROVED' && !needsReview(before, after);
    return updateClient(tx, before, {
      ...describedColumns(after),
      revision: before.revision + 1,
      status: staysApproved ? 'APPROVED' : 'PENDING',
      rejection_reason: null,
      approved_name: before.status === 'APPROVED' ? before.name : undefined,
    });
  });
}

export async function updateClient(
  { db }: Transaction<OAuthTables>,
  { key }: Client,
  columns: Updateable<OAuthTables['oauth_clients']>,
): Promise<Client> {
  const update = db.updateTable('oauth_clients').set(columns).where('key', '=', key);
  return toClient(await update.returningAll().executeTakeFirstOrThrow());
}

async function removeClient({ db }: Transaction<OAuthTables>, { key }: Client): Promise<void> {
  await db.deleteFrom('oauth_clients').where('key', '=', key).execute();
}

/** Its tokens stop with it. Their rows are swept as they expire. */
export function deleteClient(oauth: OAuth, caller: Caller, clientId: string): Promise<void> {
  return changeOwnClient(oauth, caller, clientId, removeClient);
}

/** Others' clients are hidden from all but administrators. */
export async function findClient({ store }: OAuth, caller: Caller, clientId: string): Promise<Client | null> {
  const userId = isAdmin(caller) ? undefined : requireUser(caller).id;
  const client = await readClient(store.db, clientId);
  return userId === undefined || client?.ownerId === userId ? client : null;
}

/** Oldest first. Checks no permission. */
export async function pageOfClients({ store }: OAuth, filter: ClientFilter, page: PageRequest): Promise<Page<Client>> {
  const [after = 0] = positionAfter(page, z.tuple([z.int()])) ?? [];
  const rows = await clientsWhere(store.db, filter)
    .selectAll()
    .where('key', '>', after)
    .orderBy('key')
    .limit(page.first + 1)
    .execute();
  return pageOf(
    rows.map(toClient),
    page.first,
    ({ key }) => [key],
    () => countRows(clientsWhere(store.db, filter)),
  );
}

export function listOwnClients(oauth: OAuth, caller: Caller, page: PageRequest): Promise<Page<Client>> {
  return pageOfClients(oauth, { owner_id: requireUser(caller).id }, page);
}
