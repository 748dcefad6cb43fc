import { hash } from 'node:crypto';
import type { Selectable } from 'kysely';
import type { Transaction } from '../../storage/store.ts';
import { DAY, MINUTE, SECOND } from '../clock.ts';
import { digestOf, randomSecret } from '../secrets.ts';
import { type Client, mayBeGrantedBy } from './client.ts';
import { authenticateClient, type ClientRequest, required, TokenError } from './client-authentication.ts';
import type { OAuth } from './service.ts';
import type { OAuthTables } from './tables.ts';

export const ACCESS_LIFETIME_MS = 30 * MINUTE;
export const REFRESH_LIFETIME_MS = 30 * DAY;
/** A reuse this soon is a client that races itself, and not a thief. */
const REUSE_GRACE_MS = 10 * SECOND;
const REFRESHES_PER_MINUTE = 600;
/** RFC 7636, section 4.1. */
const VERIFIER = /^[\w.~-]{43,128}$/;

type Grant = Selectable<OAuthTables['oauth_grants']>;
type TokenRequest = ClientRequest<'grant_type' | 'code' | 'redirect_uri' | 'code_verifier' | 'refresh_token'>;

export interface Tokens {
  readonly accessToken: string;
  readonly refreshToken: string;
  readonly scope: string;
}

/** The grants that count for `client`. */
function grantsOf({ store }: OAuth, { key, generation }: Client) {
  return store.db
    .selectFrom('oauth_grants')
    .selectAll('oauth_grants')
    .where('client_key', '=', key)
    .where('generation', '=', generation);
}

/** Used or not. */
export function findRefreshToken(
  oauth: OAuth,
  client: Client,
  token: string,
): Promise<(Grant & { used_at: number | null }) | undefined> {
  return grantsOf(oauth, client)
    .innerJoin('oauth_refresh_tokens as token', 'token.grant_id', 'id')
    .select('token.used_at')
    .where('token.digest', '=', digestOf(token))
    .where('token.expires_at', '>', oauth.clock.now())
    .executeTakeFirst();
}

export async function revokeGrant({ store }: OAuth, { id }: Grant): Promise<void> {
  await store.write(({ db }) => db.deleteFrom('oauth_grants').where('id', '=', id).execute());
}

/**
 * Issues a pair of tokens if `claim` holds for the grant as it stands, with its row locked.
 * Of any number of simultaneous uses of a code or a refresh token, that lets exactly one through.
 */
function issueTokens(
  { store, clock }: OAuth,
  { id }: Grant,
  claim: (tx: Transaction<OAuthTables>, grant: Grant) => Promise<boolean>,
): Promise<Tokens | undefined> {
  return store.write(async (tx) => {
    const { db } = tx;
    // An update that changes nothing is a row lock in both engines, and one that deleting the grant respects too.
    const update = db.updateTable('oauth_grants').where('id', '=', id);
    const grant = await update
      .set(({ ref }) => ({ is_redeemed: ref('is_redeemed') }))
      .returningAll()
      .executeTakeFirst();
    if (!(grant && (await claim(tx, grant)))) return undefined;

    const [accessToken, refreshToken] = [randomSecret('hga_'), randomSecret('hgr_')];
    const { client_key, generation, user_id, scopes, is_legacy } = grant;
    const now = clock.now();
    const access = { digest: digestOf(accessToken), grant_id: id, expires_at: now + ACCESS_LIFETIME_MS };
    const refresh = { digest: digestOf(refreshToken), grant_id: id, expires_at: now + REFRESH_LIFETIME_MS };
    await update.set({ is_redeemed: 1, expires_at: refresh.expires_at }).execute();
    await db.insertInto('oauth_refresh_tokens').values(refresh).execute();
    await db
      .insertInto('oauth_access_tokens')
      .values({ ...access, client_key, generation, user_id, scopes, is_legacy })
      .execute();
    return { accessToken, refreshToken, scope: scopes };
  });
}

/** A verifier without a challenge is a downgrade attack (RFC 9700, section 4.8.2). */
function provesPossession({ code_challenge: challenge }: Grant, { code_verifier: verifier }: TokenRequest): boolean {
  if (!(challenge && verifier)) return !challenge && !verifier;
  return VERIFIER.test(verifier) && hash('sha256', verifier, 'base64url') === challenge;
}

function refuseUnapproved(): never {
  throw new TokenError('unauthorized_client', 'client_not_approved');
}

async function exchangeCode(oauth: OAuth, client: Client, request: TokenRequest): Promise<Tokens | undefined> {
  const digest = digestOf(required(request, 'code'));
  const redirectUri = required(request, 'redirect_uri');
  const grant = await grantsOf(oauth, client)
    .where('code_digest', '=', digest)
    .where('expires_at', '>', oauth.clock.now())
    .executeTakeFirst();
  if (grant?.redirect_uri !== redirectUri || !provesPossession(grant, request)) return undefined;
  if (!(grant.is_redeemed || mayBeGrantedBy(client, grant.user_id))) refuseUnapproved();

  const tokens = await issueTokens(oauth, grant, async ({ db }, { is_redeemed, is_legacy, user_id }) => {
    if (is_redeemed) return false;
    if (is_legacy) return true;
    // The unlimited tokens from before a client had scopes last until the user authorizes it again.
    await db
      .deleteFrom('oauth_grants')
      .where(({ and }) => and({ user_id, client_key: client.key, is_legacy: 1 }))
      .execute();
    return true;
  });
  // RFC 6749, section 4.1.2.
  if (!tokens) await revokeGrant(oauth, grant);
  return tokens;
}

async function refresh(oauth: OAuth, client: Client, request: TokenRequest): Promise<Tokens | undefined> {
  const token = required(request, 'refresh_token');
  const grant = await findRefreshToken(oauth, client, token);
  if (!grant) return undefined;
  const now = oauth.clock.now();
  if (grant.used_at !== null) {
    // RFC 9700, section 4.14.2.
    if (now - grant.used_at > REUSE_GRACE_MS) await revokeGrant(oauth, grant);
    return undefined;
  }
  await oauth.issuance.spend(`grant ${grant.id}`, REFRESHES_PER_MINUTE);
  return issueTokens(oauth, grant, async ({ db }) => {
    const { numUpdatedRows } = await db
      .updateTable('oauth_refresh_tokens')
      .set({ used_at: now })
      .where('digest', '=', digestOf(token))
      .where('used_at', 'is', null)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  });
}

const GRANT_TYPES = new Map([
  ['authorization_code', { redeem: exchangeCode, failure: 'code_invalid_or_expired' }],
  ['refresh_token', { redeem: refresh, failure: 'invalid_refresh_token' }],
]);

export async function grantTokens(oauth: OAuth, request: TokenRequest): Promise<Tokens> {
  required(request, 'client_id');
  const grantType = GRANT_TYPES.get(request.grant_type ?? '');
  if (!grantType) throw new TokenError('invalid_request', "grant_type must be 'authorization_code' or 'refresh_token'");
  const client = await authenticateClient(oauth, request);
  if (client.status === 'REJECTED') refuseUnapproved();
  const tokens = await grantType.redeem(oauth, client, request);
  if (!tokens) throw new TokenError('invalid_grant', grantType.failure);
  return tokens;
}
