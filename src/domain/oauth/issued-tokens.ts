import { digestOf } from '../secrets.ts';
import { authenticateClient, type ClientRequest, required } from './client-authentication.ts';
import type { OAuth } from './service.ts';
import { ACCESS_LIFETIME_MS, findRefreshToken, REFRESH_LIFETIME_MS, revokeGrant } from './tokens.ts';

// A client can ask about and revoke its own tokens alone. To it, another client's look like unknown ones.

export interface TokenFacts {
  readonly kind: 'access' | 'refresh';
  readonly clientId: string;
  readonly userId: number;
  readonly scope: string;
  readonly issuedAt: number;
  readonly expiresAt: number;
}

/** RFC 7662. Nothing for a token that is not active. */
export async function introspectToken(oauth: OAuth, request: ClientRequest<'token'>): Promise<TokenFacts | undefined> {
  const client = await authenticateClient(oauth, request);
  const token = required(request, 'token');
  const accessTokens = await oauth.liveAccessTokens(digestOf(token), oauth.clock.now());
  const access = accessTokens.find(({ client_id }) => client_id === client.clientId);
  const refresh = access ? undefined : await findRefreshToken(oauth, client, token);
  const active = refresh?.used_at === null ? refresh : access;
  if (!active) return undefined;
  return {
    kind: access ? 'access' : 'refresh',
    clientId: client.clientId,
    userId: active.user_id,
    scope: active.scopes,
    issuedAt: active.expires_at - (access ? ACCESS_LIFETIME_MS : REFRESH_LIFETIME_MS),
    expiresAt: active.expires_at,
  };
}

/** RFC 7009. A refresh token takes its whole grant with it; an access token goes alone. */
export async function revokeToken(oauth: OAuth, request: ClientRequest<'token'>): Promise<void> {
  const client = await authenticateClient(oauth, request);
  const token = required(request, 'token');
  const grant = await findRefreshToken(oauth, client, token);
  if (grant) return revokeGrant(oauth, grant);
  await oauth.store.write(({ db }) =>
    db
      .deleteFrom('oauth_access_tokens')
      .where(({ and }) => and({ digest: digestOf(token), client_key: client.key }))
      .execute(),
  );
}
