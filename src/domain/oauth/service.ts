import type { Store } from '../../storage/store.ts';
import { onUnverifiedAccountReset, onUserDeleted } from '../accounts/events.ts';
import type { Accounts } from '../accounts/service.ts';
import { MINUTE } from '../clock.ts';
import type { Environment } from '../environment.ts';
import { defineQuota, type Quota } from '../quota.ts';
import { remember } from '../remember.ts';
import { type AccessTokenQuery, prepareAccessTokenQuery } from './bearer.ts';
import { openSigningKey, type SigningKey } from './platform/signing-key.ts';
import { forgetUser, sweepExpired } from './sweep.ts';
import { migrations, type OAuthTables } from './tables.ts';

export interface OAuth extends Environment {
  readonly accounts: Accounts;
  readonly store: Store<OAuthTables>;
  readonly liveAccessTokens: AccessTokenQuery;
  /** Bounds how fast one user or one grant can add rows. */
  readonly issuance: Quota;
  readonly signingKey: () => Promise<SigningKey>;
}

export async function openOAuth(environment: Environment, accounts: Accounts): Promise<OAuth> {
  const { settings, storage, counters, jobs } = environment;
  const store = await storage.open<OAuthTables>('oauth', migrations);
  const oauth: OAuth = {
    ...environment,
    accounts,
    store,
    liveAccessTokens: prepareAccessTokenQuery(store),
    issuance: defineQuota(counters, {
      name: 'oauth.issuance',
      windowSeconds: 60,
      refusal: (seconds) => `Too many codes or tokens were asked for. Try again in ${seconds} seconds.`,
    }),
    signingKey: remember({ version: 0 }, () => openSigningKey(store, settings.platformSecret)),
  };
  jobs.add({
    name: 'sweep codes and tokens',
    everyMs: MINUTE,
    run: (signal) => sweepExpired(oauth, signal),
  });
  onUserDeleted(accounts, (userId) => forgetUser(oauth, userId));
  onUnverifiedAccountReset(accounts, (userId) => forgetUser(oauth, userId));
  return oauth;
}
