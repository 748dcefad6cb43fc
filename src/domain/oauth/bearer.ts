import type { Slot, Store } from '../../storage/store.ts';
import type { Caller, PresentedToken } from '../caller.ts';
import { DomainError, refuse } from '../errors.ts';
import { digestOf } from '../secrets.ts';
import { covers, type Scope } from './scopes.ts';
import type { OAuth } from './service.ts';
import type { OAuthTables } from './tables.ts';

export type ActiveToken = Extract<PresentedToken, { status: 'active' }>;

export type AccessTokenQuery = (
  digest: string,
  now: number,
) => Promise<{ client_id: string; user_id: number; scopes: string; is_legacy: number; expires_at: number }[]>;

/** RFC 6750, section 3.1. */
export class InsufficientScope extends DomainError {
  /** Absent where no scope would do. */
  readonly scope: Scope | undefined;

  constructor(scope?: Scope) {
    super('FORBIDDEN', scope ? `The access token lacks the scope ${scope}.` : 'No scope covers this operation.');
    this.scope = scope;
  }
}

export function prepareAccessTokenQuery(store: Store<OAuthTables>): AccessTokenQuery {
  return store.prepare((digest: Slot<string>, now: Slot<number>) =>
    store.db
      .selectFrom('oauth_access_tokens as token')
      .innerJoin('oauth_clients as client', (join) =>
        join.onRef('client.key', '=', 'token.client_key').onRef('client.generation', '=', 'token.generation'),
      )
      .select(['client.client_id', 'token.user_id', 'token.scopes', 'token.is_legacy', 'token.expires_at'])
      .where('token.digest', '=', digest)
      .where('token.expires_at', '>', now),
  );
}

export async function identifyToken({ liveAccessTokens, clock }: OAuth, bearer: string): Promise<PresentedToken> {
  const [token] = await liveAccessTokens(digestOf(bearer), clock.now());
  if (!token) return { status: 'invalid' };
  const scopes = token.is_legacy ? 'legacy' : token.scopes.split(' ');
  return { status: 'active', userId: token.user_id, clientId: token.client_id, scopes };
}

export function refuseToken(): never {
  return refuse('UNAUTHENTICATED', 'The access token is invalid, expired or revoked.');
}

export function requireToken({ token }: Caller): ActiveToken {
  if (!token) refuse('UNAUTHENTICATED', 'Send an OAuth access token, as `Authorization: Bearer TOKEN`.');
  return token.status === 'active' ? token : refuseToken();
}

/** Where no scope is named, only a legacy token passes. */
export function allows({ scopes }: ActiveToken, scope: Scope | undefined): boolean {
  return scopes === 'legacy' || (scope !== undefined && covers(scopes, scope));
}

export function requireScope(caller: Caller, scope: Scope | undefined): ActiveToken {
  const token = requireToken(caller);
  if (allows(token, scope)) return token;
  throw new InsufficientScope(scope);
}
