import type { Store } from '../../storage/store.ts';
import type { Accounts } from '../accounts/service.ts';
import type { Environment } from '../environment.ts';
import { type AccessTokenQuery, prepareAccessTokenQuery } from './bearer.ts';
import { migrations, type OAuthTables } from './tables.ts';

export interface OAuth extends Environment {
  readonly accounts: Accounts;
  readonly store: Store<OAuthTables>;
  readonly liveAccessTokens: AccessTokenQuery;
}

export async function openOAuth(environment: Environment, accounts: Accounts): Promise<OAuth> {
  const store = await environment.storage.open<OAuthTables>('oauth', migrations);
  return { ...environment, accounts, store, liveAccessTokens: prepareAccessTokenQuery(store) };
}
